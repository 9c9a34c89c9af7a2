import { parseMove } from "../../board/notation";
import { t } from "../../i18n";
import { play as sound } from "../../sound";
import { cueOf } from "../../sound/cues";
import type { Here } from "../context";
import { news, refusal } from "../messages";
import { closeSheet } from "../route";
import { useChange } from "./useChange";
import type { Play } from "./usePlay";
import { lastMover } from "./wording";

/** Sounds and buzzes for what happens at the board on the screen. */
export function useCues(here: Here, { position, last }: Play): void {
  const { room, board, onMain, game, live, side, mine, seated, myTurn, myPick, briefName } = here;
  const move = parseMove(last);
  const trapped = game?.trapped.length ?? 0;
  const result = game?.result?.void ? undefined : game?.result;

  // Turning to another board is not something that happened on it.
  useChange(position, () => move && sound(cueOf(move, position)), board.id);
  useChange(trapped, (before) => trapped > before && sound("trap"), board.id);
  useChange(result?.winner, () => result && sound(result.winner === "draw" ? "draw" : "win"), board.id);
  // The whole room is told of a timeout at the main board.
  const byBox = !onMain && game?.lastByBox && lastMover(game);
  useChange(
    game?.ply,
    () => byBox && news.show(t("room.notice.timed_out", { name: briefName(game[byBox]) })),
    board.id,
  );
  useChange(myTurn && `${game?.id} ${game?.ply}`, () => {
    if (!myTurn) return;
    sound("turn");
    // It may be "Wait for your turn", and it lies over the words that say otherwise.
    refusal.clear();
  });

  const sideGame = !onMain && side && !live?.level && board.id;
  const called = (room.phase === "picking" && seated.length > 0) || mine.includes(room.call?.player ?? "");
  useChange(sideGame || called, () => (sideGame || called) && sound("called"));
  // A clock has started, and behind a sheet nobody would notice.
  useChange(sideGame || myPick, () => (sideGame || myPick) && closeSheet());
}
