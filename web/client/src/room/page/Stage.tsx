import { useLayoutEffect, useRef } from "preact/hooks";
import { adviceArrows } from "../../board/advice";
import { Board, type BoardProps } from "../../board/Board";
import { t } from "../../i18n";
import { useObservable } from "../../lib/observable";
import { useHere } from "../context";
import { Lazy, parts } from "../Lazy";
import { settings } from "../settings";
import { Celebration } from "./Celebration";
import { Overlay } from "./Overlay";
import type { Play } from "./usePlay";

/** Sizes the first child as the largest square that fits. Old phones have no container queries. */
function useSquare() {
  const area = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = area.current as HTMLElement;
    const fit = () =>
      element.style.setProperty("--side", `${Math.min(element.clientWidth, element.clientHeight)}px`);
    const observer = window.ResizeObserver && new ResizeObserver(fit);
    observer?.observe(element);
    addEventListener("resize", fit);
    fit();
    return () => {
      observer?.disconnect();
      removeEventListener("resize", fit);
    };
  }, []);
  return area;
}

/** The board, and whatever lies over it. */
export function Stage({ play }: { play: Play }) {
  const { session, room, board, game, live, side, myTurn, format, player, send } = useHere();
  const advice = useObservable(session.advice);
  const sahi = useObservable(session.sahi);
  const helper = useObservable(settings.helper) || (live && side && player(live[side])?.little);
  const confirm = useObservable(settings.confirmMoves);
  const result = game?.result?.void ? undefined : game?.result;
  const winner = result?.winner;

  function controls(): Partial<BoardProps> {
    if (!live || live.pause) return {};
    if (side) {
      return {
        legal: myTurn && !play.sent ? live.legal : [],
        arrows: play.hint ? [{ move: play.hint, label: t("room.hint") }] : [],
        confirm,
        onMove: play.move,
        onRefuse: play.refuse,
      };
    }
    if (!room.advice) return {};
    return {
      legal: live.legal,
      quiet: true,
      arrows: adviceArrows(advice, live),
      onMove: (move) => send({ type: "advise", game: live.id, ply: live.ply, move }),
      onRefuse: play.refuse,
    };
  }

  return (
    <div class="stage" ref={useSquare()}>
      <div class="stage-square">
        <Board
          key={board.id}
          position={play.position}
          last={play.last}
          trapped={game?.trapped}
          danger={helper && !play.sent ? live?.threatened : undefined}
          winner={winner === "draw" ? undefined : winner}
          onPending={play.setConfirming}
          {...controls()}
          {...format?.controls}
        />
        {game && result && <Celebration key={game.id} game={game} result={result} />}
        {format?.overlay === undefined ? <Overlay /> : format.overlay}
        {(sahi || room.finale) && (
          <Lazy quiet part={parts.evening}>
            {({ Moments }) => <Moments />}
          </Lazy>
        )}
      </div>
    </div>
  );
}
