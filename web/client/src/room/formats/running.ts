import type { Cup, Snapshot } from "../../api/protocol";
import { minePlayers } from "../places";

/** A cup stays in the snapshot once it is over. */
export function runningCup({ cup }: Snapshot): Cup | undefined {
  return cup?.stage === "over" ? undefined : cup;
}

/** The box would let someone begin a side game: nothing else is planned for anyone on their phone. */
export function mayPlayOnTheSide(room: Snapshot, id = room.you): boolean {
  if (room.lastGame) return false;
  const owner = room.players.find((player) => player.id === id)?.guestOf ?? id;
  const onPhone = minePlayers({ ...room, you: owner });
  const needed = room.players.some((player) => onPhone.includes(player.id) && !player.sitsOut);
  return !(needed && (room.teams || runningCup(room)));
}

/** The games that a format would wait for before it begins. */
export function gamesInTheWay(room: Snapshot): number {
  const needed = (id: string) => !mayPlayOnTheSide({ ...room, lastGame: undefined }, id);
  const main = room.phase === "playing" && !room.game?.level;
  return room.boards.filter(({ bagh, bakri }) => needed(bagh) || needed(bakri)).length + Number(main);
}

/** The box puts away the computer game of anyone whose team is playing. */
export function inTeamGame({ teams, you }: Snapshot): boolean {
  return teams?.stage === "playing" && [...teams.bagh, ...teams.bakri].includes(you);
}
