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
