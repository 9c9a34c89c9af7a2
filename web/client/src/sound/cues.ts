import type { Sound } from "../api/generated/scene";
import { type Move, parsePosition } from "../board/notation";

/** A file of internal/assets/sounds. Only a phone says "your turn". */
export type Cue = Sound | "turn";

/** The sound of the move that led to a position. As on the TV, the first goat and the last bleat. */
export function cueOf(move: Move, position: string): Cue {
  if (move.from) return move.over ? "capture" : "step";
  const { inHand } = parsePosition(position);
  return inHand === 19 || inHand === 0 ? "bleat" : "place";
}

/** Milliseconds on, off, on… Only what asks for attention buzzes. */
export const buzzes: Partial<Record<Cue, number[]>> = {
  capture: [60],
  turn: [90, 60, 90],
  called: [250, 100, 250, 100, 250],
  tick: [40],
  win: [80, 50, 80, 50, 200],
  podium: [80, 50, 80, 50, 200],
};
