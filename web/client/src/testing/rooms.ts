// Snapshots and boards for unit tests, as Asha's phone would be sent them. People's ids are their names.
import type { Board, Game, Pairing, Result, Snapshot } from "../api/protocol";
import { startPosition } from "../board/notation";
import { describeHere, type Here } from "../room/context";
import { Session } from "../room/session";
import { type Sight, withBoard, withSnapshot } from "../room/sight";

export function aRoom(changes: Partial<Snapshot> = {}): Snapshot {
  const person = (id: string) => ({ id, name: id, points: 0, eveningPoints: 0, present: true });
  return {
    ...{ you: "Asha", entry: "member", yourName: "Asha", joinUrl: "", client: "", site: { https: false } },
    ...{ boot: "1", version: 1, code: "HOME", home: true, saved: true, onTv: false, evening: 1 },
    players: [...["Asha", "Ravi", "Meera", "Kabir"].map(person), { ...person("Dadi"), guestOf: "Asha" }],
    ...{ removed: [], host: "Asha", hostAway: false, claims: [], notices: [], review: null },
    ...{ phase: "waiting", holder: "", challenger: "", streak: 0, queue: [], call: null },
    ...{ clock: null, game: null, boards: [], otherBoards: [], asks: [] },
    ...{ mode: "saath", moveSeconds: 25, advice: true, tvVoice: false, tvsListening: 0, tv: { volume: 3 } },
    ...changes,
  };
}

export function aGame(bagh: string, bakri: string, changes: Partial<Game> = {}): Game {
  return {
    ...{ id: `${bagh} v ${bakri}`, bagh, bakri, baghName: bagh, bakriName: bakri },
    ...(bagh === "computer" && { level: "gentle" }),
    ...{ position: startPosition, turn: "bakri", legal: [], trapped: [], threatened: [] },
    ...{ ply: 0, last: null, lastByBox: false, passed: false, quietMoves: 0, repetitions: 1 },
    ...{ timeouts: { bagh: 0, bakri: 0 }, mayOfferDraw: { bagh: true, bakri: true } },
    ...{ pause: null, result: null },
    ...changes,
  };
}

export const resigned: Result = {
  winner: "bagh",
  reason: "resigned",
  points: { bagh: 15, bakri: 2 },
  number: 1,
};

/** The snapshot's fields for a game at the main board. */
export function onMain(game: Game): Partial<Snapshot> {
  if (game.result) return { phase: "result", holder: game.bagh, game };
  return { phase: "playing", holder: game.bagh, challenger: game.bakri, game };
}

export function aBoard(id: string, game: Game, version = 1): Board & { game: Game } {
  return { id, version, game, clock: null };
}

/** The snapshot's fields that list these side boards. */
export function listing(...boards: (Board & { game: Game })[]): Partial<Snapshot> {
  const all = boards.map(
    ({ id, game: { bagh, bakri, level, result } }): Pairing => ({ id, bagh, bakri, level, ended: !!result }),
  );
  const isOther = ({ level, ended }: Pairing) => level || ended;
  return { boards: all.filter((each) => !isOther(each)), otherBoards: all.filter(isOther) };
}

/** What a phone knows after a snapshot that lists these boards, and then each of them. */
export function told(
  before: Sight | undefined,
  changes: Partial<Snapshot>,
  ...boards: (Board & { game: Game })[]
): Sight {
  return boards.reduce(withBoard, withSnapshot(before, aRoom({ ...listing(...boards), ...changes })));
}

export function hereOf(sight: Sight): Here {
  if (!sight.shown) throw new Error("no board is shown");
  return describeHere(new Session("HOME"), sight, sight.shown);
}
