// Which of a room's boards a phone shows. Each function returns the next state, and changes nothing.
import type { Ack, Board, Clock, Game, Phase, Snapshot } from "../api/protocol";
import { mainBoard, minePlayers, ownMatches, sideBoards } from "./places";

/** The main board or a side board, in one shape. */
export interface Shown {
  id: string;
  phase: Phase;
  game: Game | null;
  clock: Clock | null;
}

export interface Sight {
  room: Snapshot;
  /** The side boards that have been sent and are still there, by id. */
  boards: Record<string, Board>;
  /** The board to show, as soon as it has been sent. */
  chosen: string;
  /** Missing only between a page's first snapshot and its own side board. */
  shown?: Shown;
}

/** A game of one's own comes into view as it begins. */
export function withSnapshot(before: Sight | undefined, room: Snapshot): Sight {
  const same = before?.room.you === room.you ? before : undefined;
  const earlier = same ? ownMatches(same.room).map(({ board }) => board) : [];
  const begun = ownMatches(room).find(({ board }) => !earlier.includes(board));
  const boards: Sight["boards"] = {};
  for (const { id } of sideBoards(room)) if (same?.boards[id]) boards[id] = same.boards[id];
  return settle({ room, boards, chosen: begun?.board ?? same?.chosen ?? mainBoard, shown: same?.shown });
}

export function withBoard(before: Sight, board: Board): Sight {
  return settle({ ...before, boards: { ...before.boards, [board.id]: board } });
}

/** With no board named, the phone's own game if it has one, and otherwise the main board. */
export function withChoice(before: Sight, board?: string): Sight {
  return settle({ ...before, chosen: board ?? ownMatches(before.room)[0]?.board ?? mainBoard });
}

function settle(sight: Sight): Sight {
  const { room, boards, shown } = sight;
  // A clock is running there, and someone is waiting.
  const chosen = ownMatches(room).find(({ level }) => !level)?.board ?? sight.chosen;
  if (chosen === mainBoard) {
    const { phase, game, clock } = room;
    return { ...sight, chosen, shown: { id: chosen, phase, game, clock } };
  }

  const board = boards[chosen];
  if (board) {
    const { game, clock } = board;
    return {
      ...sight,
      chosen,
      shown: { id: chosen, phase: game?.result ? "result" : "playing", game, clock },
    };
  }
  // It follows the snapshot at once. Until then nothing else should flash by.
  if (sideBoards(room).some(({ id }) => id === chosen)) return { ...sight, chosen };

  // The box clears a result after a few seconds. Its players keep it until they move on.
  const last = shown?.id === chosen ? shown.game : null;
  const ownResult = last?.result && minePlayers(room).some((id) => id === last.bagh || id === last.bakri);
  return ownResult ? sight : withChoice(sight);
}

/** Whether all that a command changed has arrived. `game` is the one that it named. */
export function hasReached(
  sight: Sight | undefined,
  { version, boardVersion = 0 }: Ack,
  game?: string,
): boolean {
  if (!sight || sight.room.version < version) return false;
  return Object.values(sight.boards).every(
    (board) => board.game?.id !== game || board.version >= boardVersion,
  );
}

/** The side board that the stream must be asked for. A phone's own are sent unasked. */
export function watched({ room, chosen }: Sight): string | undefined {
  const mine = minePlayers(room);
  return sideBoards(room).find(
    ({ id, bagh, bakri }) => id === chosen && !mine.includes(bagh) && !mine.includes(bakri),
  )?.id;
}
