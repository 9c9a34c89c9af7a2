import { teamOne, teamTwo } from "../api/protocol";
import { t } from "../i18n";

const limit = 13;
/** A flag, or a character with its vowel signs, its skin tone and whatever is joined to it. */
const letter = /\p{RI}{2}|\P{M}(?:\p{M}|\p{Emoji_Modifier}|\u200d\P{M})*/gu;

/** A name cut short enough to leave room for the sentence around it. */
export function brief(name: string): string {
  const letters = name.match(letter) ?? [];
  return letters.length > limit
    ? `${letters
        .slice(0, limit - 2)
        .join("")
        .trim()}…`
    : name;
}

export const isTeam = (id?: string) => id === teamOne || id === teamTwo;

/** What to call a team that the host has not named, or a person who was deleted. */
export function unnamed(id: string): string {
  return t(`room.${isTeam(id) ? id : "someone"}`);
}
