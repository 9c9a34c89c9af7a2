// Which taps were meant. Times are those of performance.now(), and places are in the viewport's pixels.

/** From one tap's end to the next one's start, as slow as an elder's double tap. */
const doubleTapMs = 600;
/** How far the second tap of a double tap strays. */
const strayPx = 40;
/** On the board, the next point is nearer than that, and is often tapped at once. */
const strayOnBoardPx = 20;

export interface Tap {
  x: number;
  y: number;
  down: number;
  up: number;
  /** What was under the finger. Only its identity matters. */
  control: unknown;
  /** "each": the control is there to be tapped again and again. "board": it is one of a board's points. */
  kind?: string;
}

/** A place that has just changed, and the time until which a tap there was meant for what it held before. */
export interface Change {
  area: { left: number; top: number; right: number; bottom: number };
  until: number;
}

/** Whether a tap is only the second half of the one that counted last. */
export function repeats(tap: Tap, last: Tap | undefined): boolean {
  if (!last || tap.down < last.down || tap.down - last.up >= doubleTapMs) return false;
  if (tap.control === last.control) return tap.kind !== "each";
  const onBoard = tap.kind === "board" && last.kind === "board";
  return Math.hypot(tap.x - last.x, tap.y - last.y) < (onBoard ? strayOnBoardPx : strayPx);
}

/** Whether the finger was already on its way, or down, when its place changed. */
export function overtaken({ x, y, down }: Tap, changes: readonly Change[]): boolean {
  return changes.some(
    ({ area, until }) => down < until && x >= area.left && x < area.right && y >= area.top && y < area.bottom,
  );
}
