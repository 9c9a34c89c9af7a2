// Where people are in a room: on which phone, at which board, and how they would get a game.
import type { Ask, Game, Level, Pairing, Room, Side, Snapshot } from "../api/protocol";

/** The main board's id. The box gives ids to side boards only. */
export const mainBoard = "";

/** A phone acts for its owner, and then for the guests who borrow it. */
export function minePlayers({ you, players }: Snapshot): string[] {
  return [you, ...players.filter(({ guestOf }) => guestOf === you).map(({ id }) => id)];
}

/** A game between people can begin again with a head start, once, until the giver has moved. */
export function mayGiveHeadStart({ level, ply, headStart }: Game, giver: Side): boolean {
  return !level && !headStart && ply < (giver === "bagh" ? 2 : 1);
}

/** The evening's last games have begun, so nobody else will sit down. */
export function isLastGameOn(room: Room): boolean {
  return (
    Boolean(room.lastGame) &&
    (matches(room).some(({ level }) => !level) || (room.phase === "result" && !room.game?.level))
  );
}

export function sideBoards({ boards, otherBoards }: Room): Pairing[] {
  return [...boards, ...otherBoards];
}

/** Two who are playing, or choosing sides. `level` says that one is the computer. */
export interface Match {
  board: string;
  players: [string, string];
  level?: Level;
}

export function matches(room: Room): Match[] {
  const { phase, holder, challenger, game } = room;
  const all = sideBoards(room)
    .filter(({ ended }) => !ended)
    .map(({ id, bagh, bakri, level }): Match => ({ board: id, players: [bagh, bakri], level }));
  if (phase === "picking" || phase === "playing")
    all.unshift({ board: mainBoard, players: [holder, challenger], level: game?.level });
  return all;
}

export function matchesOf(room: Room, people: string[]): Match[] {
  return matches(room).filter(({ players }) => players.some((id) => people.includes(id)));
}

/** The games of a phone's people, alone or in a team. */
export function ownMatches(room: Snapshot): Match[] {
  const { teams } = room;
  const mine = minePlayers(room);
  const inTeam = teams && [...teams.bagh, ...teams.bakri].some((id) => mine.includes(id));
  return matchesOf(room, inTeam ? [...mine, teams.ids.bagh] : mine);
}

/** Someone on another phone who will play anyone. */
export function openAsk(room: Snapshot): Ask | undefined {
  const mine = minePlayers(room);
  return room.asks.find(({ from, to }) => !to && !mine.includes(from));
}

/** The line has nobody in it who could sit down now. */
function lineIsClear(room: Room): boolean {
  return room.queue.every((id) => matchesOf(room, [id]).length > 0);
}

/** The command that gets a game soonest, so that one big button serves however the room stands. */
export function wayToPlay(room: Snapshot): "queue" | "playNow" {
  if (room.phase === "waiting" && room.holder && !room.call) return "queue";
  const seatIsFree = (room.phase === "waiting" || room.phase === "result") && lineIsClear(room);
  return seatIsFree && !openAsk(room) ? "queue" : "playNow";
}

/** Someone sits at the main board, and only this person's game at a side board keeps them from the other seat. */
export function seatAwaits(room: Room, id: string): boolean {
  const place = room.queue.indexOf(id);
  if (place < 0 || !room.holder || room.phase === "picking" || room.phase === "playing") return false;
  return lineIsClear({ ...room, queue: room.queue.slice(0, place) });
}
