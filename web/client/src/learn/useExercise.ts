import { useState } from "preact/hooks";
import { get } from "../api/http";
import type { Diagram } from "../api/protocol";
import { askWhyNot, positionUrl } from "../board/ask";
import { parseMove } from "../board/notation";
import type { Attempt } from "../board/useChoice";
import { useAnswer } from "../parts/useAnswer";
import { play } from "../sound";
import type { Step } from "./steps";

interface Outcome {
  board: Diagram;
  last: string;
  passed: boolean;
}

/** One step of the lesson. The box judges every move; nothing here knows the rules. */
export function useExercise(step: Step) {
  const start = useAnswer<Diagram>(positionUrl(step.position));
  const [outcome, setOutcome] = useState<Outcome>();
  const [refusal, setRefusal] = useState<unknown>();
  const [missed, setMissed] = useState(false);

  async function move(text: string) {
    try {
      const board = await get<Diagram>(positionUrl(step.position, { move: text }));
      const passed = step.passed(board);
      const { from, over } = parseMove(text) ?? {};
      play(
        board.winner ? "win" : over ? "capture" : board.trapped.length > 0 ? "trap" : from ? "step" : "place",
      );
      setOutcome({ board, last: text, passed });
      setMissed(!passed);
    } catch (error) {
      setRefusal(error);
    }
  }

  function refuse(attempt: Attempt) {
    askWhyNot(step.position, attempt).catch(setRefusal);
  }

  function again() {
    setOutcome(undefined);
    setRefusal(undefined);
    if (start.error) start.retry();
  }

  // The answer about a stray tap may come after that about the move, and must not replace its verdict.
  return {
    start,
    outcome,
    refusal: outcome ? undefined : (refusal ?? start.error),
    missed,
    move,
    refuse,
    again,
  };
}
