import { locate, type Point } from "./notation";

// The board is 100 units square. board.css insets .board-field by the same margin.
const margin = 4.5;
export const spacing = (100 - 2 * margin) / 5;

export function centre(point: Point): { x: number; y: number } {
  const { x, y } = locate(point);
  return { x: margin + (x + 0.5) * spacing, y: margin + (y + 0.5) * spacing };
}

/** The board's straight lines, each by its two ends. */
export const lines = "a1a5 b1b5 c1c5 d1d5 e1e5 a1e1 a2e2 a3e3 a4e4 a5e5 a1e5 a5e1 a3c5 c5e3 e3c1 c1a3"
  .split(" ")
  .map((ends) => [centre(ends.slice(0, 2)), centre(ends.slice(2))] as const);

/** An SVG transform whose origin is at `from` and whose x axis points at `to`. */
export function heading(from: Point, to: Point): { transform: string; length: number } {
  const [a, b] = [centre(from), centre(to)];
  const degrees = (Math.atan2(b.y - a.y, b.x - a.x) * 180) / Math.PI;
  return {
    transform: `translate(${a.x} ${a.y}) rotate(${degrees})`,
    length: Math.hypot(b.x - a.x, b.y - a.y),
  };
}

/** The CSS transform that carries a cell-sized element from the top left to a point. */
export function cellTransform(point: Point): string {
  const { x, y } = locate(point);
  return `translate(${x * 100}%,${y * 100}%)`;
}
