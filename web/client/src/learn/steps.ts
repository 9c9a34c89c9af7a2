import type { Diagram } from "../api/protocol";
import { type Point, parsePosition, startPosition } from "../board/notation";

export interface Step {
  /** Its strings are learn.NAME.title, .task, .done and, if it can be missed, .missed. */
  name: string;
  position: string;
  /** Judges the move by what the box says of the position after it. */
  passed(after: Diagram): boolean;
  /** Pointed out after a miss. */
  clue?: Point[];
  /** Tigers whose every move is drawn after a miss. Jumps always are. */
  escapes?: Point[];
}

export const steps: [Step, ...Step[]] = [
  { name: "place", position: startPosition, passed: () => true },
  { name: "step", position: "T...T/...../...../...../T.G.T t 19 0", passed: () => true },
  {
    name: "jump",
    position: "T.G.T/...../...../.G.../T...T t 18 0",
    passed: (after) => parsePosition(after.position).captured > 0,
    clue: ["a1", "c3"],
  },
  {
    name: "guard",
    position: "T...T/...../...../..G../T.T.. g 19 0",
    passed: (after) => after.threatened.length === 0,
    clue: ["c3"],
  },
  {
    name: "trap",
    position: "T.T.T/...../G..../GG.../TGG.. g 15 0",
    passed: (after) => after.trapped.length > 0,
    clue: ["c3"],
  },
  {
    name: "win",
    position: "TGGGT/GGGGG/GG.GG/GGGGG/TGGGT g 0 0",
    passed: (after) => after.winner === "bakri",
    clue: ["c2", "c3"],
    escapes: ["a1", "a5", "e1", "e5"],
  },
];
