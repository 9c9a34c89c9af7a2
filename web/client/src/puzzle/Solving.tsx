import { useEffect, useRef, useState } from "preact/hooks";
import { explain } from "../api/http";
import type { Diagram } from "../api/protocol";
import { pieceArt } from "../board/art";
import { askWhyNot, positionUrl } from "../board/ask";
import { Board } from "../board/Board";
import { parsePosition, preview } from "../board/notation";
import { t } from "../i18n";
import { useObservable } from "../lib/observable";
import { classes } from "../lib/style";
import { useAnswer } from "../parts/useAnswer";
import { Button } from "../room/controls";
import { InHand, Taken } from "../room/page/Counts";
import { settings } from "../room/settings";
import { isMissed, isSolved } from "./attempt";
import { Prize } from "./Standing";
import type { At } from "./useDesk";
import { usePlayback } from "./usePlayback";
import { saying } from "./wording";

/** One puzzle on the board. The box judges every move; nothing here knows the rules. */
export function Solving({ at }: { at: At }) {
  const { attempt } = at;
  const { puzzle, stand, answer, clue } = attempt;
  const start = useAnswer<Diagram>(positionUrl(puzzle.position));
  const { step = stand, playing, old } = usePlayback(answer);
  /** The move that the box has yet to answer, and how it looks meanwhile. */
  const [sent, setSent] = useState<{ move: string; position: string }>();
  const [asking, setAsking] = useState(false);
  /** It holds only for the attempt as it then stood, since the answer about a stray tap may come late. */
  const [trouble, setTrouble] = useState<{ error: unknown; when: unknown }>();
  const when = answer ?? clue;
  const complain = (error: unknown) => setTrouble({ error, when });
  const error = start.error ?? (trouble?.when === when ? trouble?.error : undefined);
  const confirm = useObservable(settings.confirmMoves);

  const board = step?.board ?? start.value;
  const position = sent?.position ?? board?.position ?? puzzle.position;
  const { captured, inHand } = parsePosition(position);
  const [solved, missed] = [isSolved(attempt), isMissed(attempt)];
  const mayMove = board !== undefined && !solved && !missed && !playing && !sent && !asking;
  const { tone, title, detail } = saying(attempt, playing);

  async function move(text: string) {
    setSent({ move: text, position: preview(position, text) });
    setTrouble(undefined);
    await at.move(text).catch(complain);
    setSent(undefined);
  }

  // A move made meanwhile would be undone by the answer.
  function ask(forHelp: () => Promise<void>) {
    setAsking(true);
    return forHelp().finally(() => setAsking(false));
  }

  // The board has just lost its points, and with them the keyboard's focus.
  const buttons = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (solved || missed) buttons.current?.querySelector("button")?.focus({ preventScroll: true });
  }, [solved, missed]);

  return (
    <>
      <div class={classes("puzzle-says", error ? "missed" : tone)}>
        <img src={pieceArt[puzzle.side]} alt="" />
        <p role="status">
          <b>{title}</b> {error ? explain(error) : detail}
        </p>
      </div>
      <div class="puzzle-board" data-puzzle={puzzle.number}>
        <Board
          position={position}
          last={sent?.move ?? step?.move}
          trapped={board?.trapped}
          winner={board?.winner}
          highlights={mayMove ? clue : undefined}
          arrows={missed && step && step !== answer?.line[0] ? [{ move: step.move, tone: "bad" }] : []}
          legal={board?.legal}
          // The rings round the pieces that can move would hide the clue's.
          quiet={clue !== undefined}
          confirm={confirm}
          onMove={mayMove ? move : undefined}
          onRefuse={(tap) => askWhyNot(position, tap).catch(complain)}
        />
        {solved && !old && <Prize at={at} />}
      </div>
      <div class="counts">
        <Taken label="room.count.captured" side="bakri" count={captured} />
        {inHand > 0 && <InHand count={inHand} />}
      </div>
      <div class="part-buttons" ref={buttons}>
        {solved ? (
          <Button key="onward" look="button primary" icon="play" onClick={at.onward}>
            {t(at.tab === "daily" ? "puzzle.onward.daily" : "puzzle.onward")}
          </Button>
        ) : missed || start.error ? (
          <Button key="again" look="button primary" icon="undo" onClick={missed ? at.retry : start.retry}>
            {t("puzzle.again")}
          </Button>
        ) : (
          <>
            <Button icon="bulb" disabled={!mayMove || clue !== undefined} onClick={() => ask(at.clue)}>
              {t("puzzle.clue")}
            </Button>
            {at.tab === "more" && (
              <Button disabled={!mayMove} onClick={() => ask(at.skip)}>
                {t("puzzle.skip")}
              </Button>
            )}
          </>
        )}
      </div>
    </>
  );
}
