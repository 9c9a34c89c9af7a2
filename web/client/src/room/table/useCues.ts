import { parseMove } from "../../board/notation";
import { play as sound } from "../../sound";
import type { Here } from "../context";
import { refusal } from "../messages";
import { closeSheet, sheet } from "../route";
import { useChange } from "./useChange";
import type { Play } from "./usePlay";

/** Sounds and buzzes for what happens at the board. */
export function useCues({ room, mine, seated, myTurn, myPick }: Here, { position, last }: Play): void {
  const { game } = room;
  const move = parseMove(last);

  useChange(position, () => move && sound(move.over ? "capture" : move.from ? "step" : "place"));
  useChange(game?.trapped.length ?? 0, (before) => game && game.trapped.length > before && sound("trap"));
  useChange(
    game?.result?.winner,
    () => game?.result && sound(game.result.winner === "draw" ? "draw" : "win"),
  );
  useChange(myTurn && `${game?.id} ${game?.ply}`, () => {
    if (!myTurn) return;
    sound("turn");
    // It may be "Wait for your turn", and it lies over the words that say otherwise.
    refusal.clear();
  });

  const seatedForPick = room.phase === "picking" && seated.length > 0;
  const called = seatedForPick || mine.includes(room.call?.player ?? "");
  useChange(called, () => called && sound("called"));
  // Ten seconds is too short to notice a pick behind a sheet.
  useChange(myPick, () => myPick && closeSheet());
  // "Leave the line?" would now lead away from a seat.
  useChange(seatedForPick, () => seatedForPick && sheet.get()?.name === "confirm" && closeSheet());
}
