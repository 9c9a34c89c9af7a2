// Which opponent to offer.
import { computerId, type Game, type Level, levels, type Side } from "../../api/protocol";

/** The side that the person has, in a game against the computer. */
export const ownSide = (game: Game): Side => (game.bagh === computerId ? "bakri" : "bagh");

/** The level one above a rank. The top has only itself. */
export const rungAbove = (rank = 0): Level => levels[rank] ?? "ustaad";

/** The level above the one that a game has just beaten, if it has, and there is one. */
export function rungAfter(game: Game | undefined): Level | undefined {
  if (!game?.level || game.retry || game.result?.winner !== ownSide(game)) return undefined;
  return levels[levels.indexOf(game.level) + 1];
}

/** One step up after a win, the same opponent after any other game, and else the step above one's rank. */
export function rungToOffer(rank: number | undefined, latest: Game | undefined): Level {
  return rungAfter(latest) ?? latest?.level ?? rungAbove(rank);
}
