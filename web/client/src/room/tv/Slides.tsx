import { useEffect, useRef } from "preact/hooks";
import { pieceArt } from "../../board/art";
import { Board } from "../../board/Board";
import { t } from "../../i18n";
import { useObservable } from "../../lib/observable";
import { type Here, useHere } from "../context";
import { Button } from "../controls";
import { closeSheet, openSheet, sheet } from "../route";

/** Whether this phone has a game to play, or is wanted for one. */
function atGame({ side, myPick, computerGame, format }: Here): boolean {
  return Boolean(side ?? computerGame ?? format?.needed) || myPick;
}

/** Opens the host's lesson once, as soon as it would interrupt nothing. It lasts as long as the lesson. */
export function OpenSlides() {
  const open = useObservable(sheet);
  const busy = atGame(useHere()) || (open !== undefined && open.name !== "tv");
  const opened = useRef(false);
  useEffect(() => {
    if (busy || opened.current) return;
    opened.current = true;
    openSheet({ name: "slides" });
  }, [busy]);
  return null;
}

/** The slide that the TV is showing. */
export function Slides() {
  const here = useHere();
  const slide = here.room.tv.lesson;
  const over = !slide || atGame(here);
  useEffect(() => {
    if (over) closeSheet();
  }, [over]);
  if (over) return null;

  const { rule, side, board, next, last } = slide;
  return (
    <div class="stack slides">
      <p role="status">
        <img src={pieceArt[side]} alt="" />
        {t(`lesson.rule.${rule}`)}
      </p>
      <div class="slides-board">
        <Board
          key={rule}
          position={board.position}
          last={last}
          trapped={board.trapped}
          winner={board.winner}
          arrows={next ? [{ move: next, tone: "good" }] : []}
        />
      </div>
      {here.isHost ? (
        <Button look="button wide" onClick={() => here.send({ type: "lesson", on: false })}>
          {t("steer.lesson.stop")}
        </Button>
      ) : (
        <Button look="button wide" onClick={() => openSheet({ name: "lesson" })}>
          {t("lesson.try")}
        </Button>
      )}
    </div>
  );
}
