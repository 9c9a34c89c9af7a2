import {
  type Award,
  computerId,
  type EveningLine,
  type PastGame,
  type Person,
  type Review,
  type Side,
  teamOne,
  teamTwo,
  type Value,
} from "../api/protocol";
import { opponent } from "../board/notation";
import { t } from "../i18n";
import { locale } from "../i18n/locale";
import { moveNumber } from "../parts/moveNumber";

export function nameOf({ id, name }: Person): string {
  if (!name && (id === teamOne || id === teamTwo)) return t(`room.${id}`);
  return name || t(id === computerId ? "record.computer" : "record.someone");
}

/** The computer goes by its level too. */
export function playerName(game: PastGame, side: Side): string {
  return game[side].id === computerId && game.level
    ? t("record.computerAt", { level: t(`room.level.${game.level}`) })
    : nameOf(game[side]);
}

export function versus(game: PastGame): string {
  return t("record.versus", { first: playerName(game, "bagh"), second: playerName(game, "bakri") });
}

/** Who began ahead, and with what, or "" if nobody did. */
export function headStart({ headStart: start, ...game }: PastGame): string {
  if (!start) return "";
  const worth = t(`evening.worth.${start.side}.${start.steps}`);
  return t("evening.had", { name: nameOf(game[start.side]), worth });
}

export function awardWords({ kind, count }: Award): { title: string; fact: string } {
  return { title: t(`evening.award.${kind}`), fact: t(`evening.fact.${kind}`, { count }) };
}

export function eveningName({ number, date }: EveningLine): string {
  return [t("record.evening", { number }), day({ ended: date })].filter(Boolean).join(" · ");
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

/** What decided a game: its being cut short, a move, or nothing that stands out. */
export function whatDecided(game: PastGame, { forgone, turn, graph }: Review): string {
  if (forgone) {
    const { side, standing, certain } = forgone;
    const stood = t(`record.stood.${standing}.${certain ? "certain" : "likely"}`, {
      name: nameOf(game[side]),
    });
    return `${stood} ${t(`record.cutShort.${forgone.reason}`, { name: nameOf(game[side]) })}`;
  }
  if (!turn) return t("record.turn.none");
  // In a game that nobody won at the board, the turn is a win that was let go.
  const certain = graph[turn.ply + 1]?.score === 0 ? "slipped" : "certain";
  const culprit = { number: moveNumber(turn.ply), name: nameOf(game[turn.side]) };
  return t(`record.turn.${turn.certain ? certain : "likely"}`, culprit);
}

/** The day a game ended, or "" if the box did not know the date. */
export function day({ ended }: Pick<PastGame, "ended">): string {
  if (!ended) return "";
  return new Date(ended).toLocaleDateString(locale(), { day: "numeric", month: "long", year: "numeric" });
}

/** An estimate this near to zero is called even. */
const evenWithin = 15;

/** Says "certain" only of an exact value. */
export function verdict({ score, exact }: Value): string {
  const even = exact ? score === 0 : Math.abs(score) <= evenWithin;
  const ahead = even ? "even" : score > 0 ? "bagh" : "bakri";
  return exact ? t(`record.exact.${ahead}`) : t(`record.value.${ahead}`);
}
