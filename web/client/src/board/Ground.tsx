import { centre, lines } from "./geometry";
import { points } from "./notation";

/** Each line bows a little, as one drawn by hand does. */
const strokes = lines
  .map(([a, b], i) => {
    const bow = (((i * 7) % 5) - 2) * 0.14;
    return `M${a.x} ${a.y}Q${(a.x + b.x) / 2 + bow} ${(a.y + b.y) / 2 - bow} ${b.x} ${b.y}`;
  })
  .join("");

const dot = (x: number, y: number) => `M${x} ${y}h.01`;
const crossings = points.map((point) => dot(centre(point).x, centre(point).y)).join("");

// One side of the rangoli border; the other three are this one turned.
const scallops = 17;
const petals = `M7.5 4.2${"a2.5 2.7 0 0 1 5 0".repeat(scallops)}`;
const seeds = Array.from({ length: scallops }, (_, i) => dot(10 + i * 5, 3.2)).join("");
const beads = Array.from({ length: scallops + 1 }, (_, i) => dot(7.5 + i * 5, 1.4)).join("");
const flower = [0, 45, 90, 135].map((turn) => (
  <ellipse key={turn} rx="2.7" ry=".62" transform={`translate(4 4) rotate(${turn})`} />
));

/** Labels take the place of the border's bottom and left, where no piece reaches. */
const labelled = [180, 270];

/** The earth, the rangoli border and the chalk lines. */
export function Ground({ labels }: { labels?: boolean }) {
  return (
    <svg class="board-layer" viewBox="0 0 100 100" aria-hidden="true">
      <rect class="board-band" width="100" height="100" rx="4" />
      <rect class="board-earth" x="4.6" y="4.6" width="90.8" height="90.8" rx="3" />
      {[0, 90, 180, 270].map((turn) => (
        <g key={turn} transform={`rotate(${turn} 50 50)`}>
          {!(labels && labelled.includes(turn)) && (
            <>
              <path class="board-petals" d={petals} />
              <path class="board-seeds" d={seeds} />
              <path class="board-beads" d={beads} />
            </>
          )}
          <g class="board-flower">{flower}</g>
          <path class="board-seeds" d={dot(4, 4)} />
        </g>
      ))}
      <path class="board-dust" d={strokes} />
      <path class="board-lines" d={strokes} />
      <path class="board-crossings" d={crossings} />
      {labels &&
        ["a1", "b2", "c3", "d4", "e5"].map((point) => (
          <g key={point} class="board-labels">
            <text x={centre(point).x} y="99.1">
              {point[0]}
            </text>
            <text x="2.4" y={centre(point).y + 1.5}>
              {point[1]}
            </text>
          </g>
        ))}
    </svg>
  );
}
