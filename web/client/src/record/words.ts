import type { PastGame, Value } from "../api/protocol";
import { computerId, type Person, type Side } from "../api/protocol";
import { opponent } from "../board/notation";
import { t } from "../i18n";

export const sides: Side[] = ["bagh", "bakri"];

export function nameOf({ id, name }: Person): string {
  return name || t(id === computerId ? "record.computer" : "record.someone");
}

export function headline(game: PastGame): string {
  const { winner } = game.result;
  return winner === "draw" ? t("record.drawn") : t("record.won", { name: nameOf(game[winner]) });
}

export function reason(game: PastGame): string {
  const { winner } = game.result;
  const loser = winner === "draw" ? "" : nameOf(game[opponent(winner)]);
  return t(`record.reason.${game.result.reason}`, { name: loser });
}

/** The day a game ended, or "" if the box did not know the date. */
export function day({ ended }: PastGame): string {
  if (!ended) return "";
  const locale = `${document.documentElement.lang}-IN-u-nu-latn`;
  return new Date(ended).toLocaleDateString(locale, { day: "numeric", month: "long", year: "numeric" });
}

/** An estimate this near to zero is called even. */
const evenWithin = 15;

/** Says "certain" only of an exact value. */
export function verdict({ score, exact }: Value): string {
  const even = exact ? score === 0 : Math.abs(score) <= evenWithin;
  const ahead = even ? "even" : score > 0 ? "bagh" : "bakri";
  return exact ? t(`record.exact.${ahead}`) : t(`record.value.${ahead}`);
}
