import type { JSX } from "preact";
import type { Review } from "../api/protocol";
import { pieceArt } from "../board/art";
import { t } from "../i18n";

const width = 300;
const height = 96;
const middle = height / 2;

interface Props {
  review: Review;
  ply: number;
  onStep(ply: number): void;
}

/** Who was ahead, move by move. The line is solid where the value is exact, and dotted where it is a guess. */
export function Graph({ review: { graph, turn }, ply, onStep }: Props) {
  const last = graph.length - 1;
  const x = (at: number) => (at / last) * width;
  const y = (at: number) => middle - ((graph[at]?.score ?? 0) / 100) * (middle - 6);
  const area = `M0 ${middle}${graph.map((_, at) => `L${x(at)} ${y(at)}`).join("")}V${middle}z`;
  const line = (exact: boolean) =>
    graph
      .map(
        (value, at) =>
          `${at > 0 && (value.exact && graph[at - 1]?.exact) === exact ? "L" : "M"}${x(at)} ${y(at)}`,
      )
      .join("");

  // A shortcut for fingers; the slider under it does the same for everyone.
  function seek({ currentTarget, clientX }: JSX.TargetedPointerEvent<SVGSVGElement>) {
    const box = currentTarget.getBoundingClientRect();
    onStep(Math.max(0, Math.min(last, Math.round(((clientX - box.left) / box.width) * last))));
  }

  return (
    <div class="graph">
      <svg viewBox={`0 0 ${width} ${height}`} role="img" aria-label={t("record.graph")} onPointerUp={seek}>
        <clipPath id="graph-above">
          <rect width={width} height={middle} />
        </clipPath>
        <path class="graph-bakri" d={area} />
        <path class="graph-bagh" d={area} clip-path="url(#graph-above)" />
        <path class="graph-axis" d={`M0 ${middle}H${width}`} />
        <path class="graph-line" d={line(true)} />
        <path class="graph-line guessed" d={line(false)} />
        <path class="graph-cursor" d={`M${x(ply)} 0V${height}`} />
        {turn && <circle class="graph-turn" cx={x(turn.ply)} cy={y(turn.ply)} r="5" />}
      </svg>
      <img src={pieceArt.bagh} alt="" />
      <img src={pieceArt.bakri} alt="" />
    </div>
  );
}
