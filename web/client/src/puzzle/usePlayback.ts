import { useEffect, useState } from "preact/hooks";
import type { PuzzleAnswer } from "../api/protocol";
import { parseMove } from "../board/notation";
import { play } from "../sound";

/** Long enough for a child to follow each move. */
const stepMs = 800;

/** Plays an answer's line a move at a time. One that was there when the sheet opened is not played again. */
export function usePlayback(answer?: PuzzleAnswer) {
  const [shown, setShown] = useState({ answer, at: (answer?.line.length ?? 0) - 1, old: true });
  const { at, old } = shown.answer === answer ? shown : { at: 0, old: false };
  const step = answer?.line[at];
  const playing = at + 1 < (answer?.line.length ?? 0);

  useEffect(() => {
    if (old || !step) return;
    const move = parseMove(step.move);
    if (answer?.verdict === "solved") play("win");
    else if (move)
      play(step.board.winner === "bakri" ? "trap" : move.over ? "capture" : move.from ? "step" : "place");
    if (!playing) return;
    const timer = setTimeout(() => setShown({ answer, at: at + 1, old }), stepMs);
    return () => clearTimeout(timer);
  }, [answer, at, old, step, playing]);

  return { step, playing, old };
}
