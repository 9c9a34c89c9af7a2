import { type Here, useHere } from "../room/context";
import { useChange } from "../room/page/useChange";
import { ownMatches, seatAwaits } from "../room/places";
import { closeSheet } from "../room/route";

/** Each way in which others may be waiting for this phone. */
function claims({ room, mine, myTurn, withComputer, computerGame, format }: Here): boolean[] {
  return [
    mine.includes(room.call?.player ?? ""),
    ownMatches(room).some(({ level }) => !level),
    myTurn && !withComputer,
    computerGame !== undefined && seatAwaits(room, room.you),
    Boolean(format?.needed),
  ];
}

/** Closes the sheet as soon as the room wants one of this phone's people. */
export function useGivingWay(): void {
  const now = claims(useHere());
  useChange(now, (before) => now.some((wanted, i) => wanted && !before[i]) && closeSheet());
}
