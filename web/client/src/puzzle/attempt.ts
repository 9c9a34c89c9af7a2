// A go at one puzzle. The box keeps none, so every question to it carries the moves so far.
import type { Puzzle, PuzzleAnswer, PuzzleStep } from "../api/protocol";

export interface Attempt {
  puzzle: Puzzle;
  /** The solver's right moves. */
  moves: string[];
  /** The box's defence to the last of them, from which play goes on. */
  stand?: PuzzleStep;
  /** What the box said to the latest move, until the solver tries again. */
  answer?: PuzzleAnswer;
  clue?: string[];
  /** They have missed, or taken a clue. */
  helped?: boolean;
  /** Solving it took them up a grade. */
  rose?: boolean;
}

export const begin = (puzzle: Puzzle): Attempt => ({ puzzle, moves: [] });

export const isSolved = ({ answer }: Attempt) => answer?.verdict === "solved";

export const isMissed = ({ answer }: Attempt) =>
  answer !== undefined && answer.verdict !== "solved" && answer.verdict !== "right";

/** `grade` is the solver's before the move. */
export function answered(attempt: Attempt, move: string, answer: PuzzleAnswer, grade: number): Attempt {
  if (answer.verdict === "right") {
    const moves = [...attempt.moves, move];
    return { ...attempt, answer, moves, stand: answer.line[answer.line.length - 1], clue: undefined };
  }
  return answer.verdict === "solved"
    ? { ...attempt, answer, rose: answer.puzzles.grade > grade }
    : { ...attempt, answer, helped: true };
}

/** Goes back to just before the wrong move. */
export const retried = (attempt: Attempt): Attempt => ({ ...attempt, answer: undefined });
