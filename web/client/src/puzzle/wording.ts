import type { Puzzle } from "../api/protocol";
import { t } from "../i18n";
import { type Attempt, isMissed, isSolved } from "./attempt";

export interface Saying {
  tone: "task" | "right" | "missed";
  title: string;
  detail: string;
}

function task({ goal, side }: Puzzle, moves: number): string {
  if (goal === "hold") return t("puzzle.task.hold");
  const aim = goal === "win" ? side : goal;
  return moves === 1 ? t(`puzzle.task.${aim}.now`) : t(`puzzle.task.${aim}`, { moves });
}

/** What is said of an attempt. While the box's line is `playing`, only its first word is. */
export function saying(attempt: Attempt, playing: boolean): Saying {
  const { puzzle, moves, answer, clue, helped, stand } = attempt;
  const { goal, side } = puzzle;
  const left = puzzle.moves - moves.length;
  if (isSolved(attempt)) {
    const title = t(helped ? "puzzle.solved" : "puzzle.solved.clean");
    return { tone: "right", title, detail: t(`puzzle.solved.${goal === "win" ? side : goal}`) };
  }
  if (isMissed(attempt)) {
    const ending = ["defended", "loses_game"].includes(answer?.verdict ?? "") ? `.${side}` : "";
    const why = playing ? t("puzzle.watch") : t(`puzzle.why.${answer?.verdict}${ending}`);
    return { tone: "missed", title: t("puzzle.missed"), detail: why };
  }
  const title = task(puzzle, left);
  if (clue)
    return { tone: "task", title, detail: t(clue.length > 1 ? "puzzle.clue.place" : "puzzle.clue.piece") };
  if (!stand) return { tone: "task", title, detail: t(`puzzle.you.${side}`) };
  return { tone: "right", title, detail: t(stand.move === "pass" ? "puzzle.right.pass" : "puzzle.right") };
}
