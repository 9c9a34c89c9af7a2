import { useLayoutEffect, useRef } from "preact/hooks";
import { centre, heading, spacing } from "./geometry";
import { type Move, type Point, parseMove } from "./notation";

export interface Arrow {
  /** A placement is drawn as an arrow down onto its point. */
  move: string;
  /** Advice (the default) is blue, a good move green, and a bad one red and dashed. A team's own vote is "chosen". */
  tone?: "advice" | "good" | "bad" | "vote" | "chosen";
  /** Whose advice it is. */
  label?: string;
}

function Circle({ at, r, kind }: { at: Point; r: number; kind: string }) {
  return <circle class={kind} cx={centre(at).x} cy={centre(at).y} r={r} data-mark={at} />;
}

/** A small arrowhead on the line, just short of where a move would land. */
function Chevron({ from, to }: { from: Point; to: Point }) {
  const { transform, length } = heading(from, to);
  return (
    <path class="mark-way" transform={transform} d={`M${length - spacing * 0.36} -1.9l3.3 1.9-3.3 1.9z`} />
  );
}

interface UnderProps {
  last?: Move;
  legal: Move[];
  selected?: Point;
  highlights: readonly Point[];
}

/** What is chalked on the ground, under the pieces: the last move and the legal ones. */
export function MarksUnder({ last, legal, selected, highlights }: UnderProps) {
  const movable = Array.from(new Set(legal.map((move) => move.from)));
  const trail = last?.from && heading(last.from, last.to);
  return (
    <svg class="board-layer" viewBox="0 0 100 100" aria-hidden="true">
      {trail && <path class="mark-trail" transform={trail.transform} d={`M0 0H${trail.length}`} />}
      {last?.from && <Circle at={last.from} r={2.3} kind="mark-origin" />}
      {last && <Circle at={last.to} r={8.4} kind="mark-last" />}
      {last?.over && (
        <path
          class="mark-taken"
          d={`M${centre(last.over).x - 3.4} ${centre(last.over).y - 3.4}l6.8 6.8m0-6.8l-6.8 6.8`}
        />
      )}
      {highlights.map((at) => (
        <Circle key={at} at={at} r={8} kind="mark-highlight" />
      ))}
      {movable.map(
        (at) =>
          at && (!selected || at === selected) && <Circle key={at} at={at} r={8.4} kind="mark-movable" />,
      )}
      {legal.map(({ text, from, to, over }) => {
        if (from !== selected) return from && !selected && <Chevron key={text} from={from} to={to} />;
        return (
          <Circle
            key={text}
            at={to}
            r={over ? 5 : from ? 3.6 : 2.5}
            kind={over ? "mark-target jump" : "mark-target"}
          />
        );
      })}
    </svg>
  );
}

/** A name under a point, narrowed if need be so that it stays clear of its neighbours'. */
function Label({ x, y, text }: { x: number; y: number; text: string }) {
  const label = useRef<SVGTextElement>(null);
  useLayoutEffect(() => {
    const room = spacing - 2;
    if (label.current && label.current.getComputedTextLength() > room)
      label.current.setAttribute("textLength", String(room));
  }, []);
  const letters = Array.from(text);
  return (
    <text ref={label} x={x} y={y} lengthAdjust="spacingAndGlyphs">
      {letters.length > 10 ? `${letters.slice(0, 9).join("")}…` : text}
    </text>
  );
}

function ArrowMark({ move, tone = "advice", label }: Arrow) {
  const parsed = parseMove(move);
  if (!parsed) return null;
  const { x, y } = centre(parsed.to);
  const { transform, length } = parsed.from
    ? heading(parsed.from, parsed.to)
    : { transform: `translate(${x + 9} ${y - 12}) rotate(127)`, length: 15 };
  const tail = parsed.from ? 5 : 1;
  return (
    <g class={`mark-arrow ${tone}`} data-arrow={move}>
      <path transform={transform} d={`M${tail} -1.2H${length - 6}v-2.4l6 3.6-6 3.6v-2.4H${tail}z`} />
      {label && <Label x={x} y={y + 6} text={label} />}
    </g>
  );
}

export function Arrows({ arrows }: { arrows: readonly Arrow[] }) {
  return (
    <svg class="board-layer board-arrows" viewBox="0 0 100 100" aria-hidden="true">
      {arrows.map((arrow) => (
        <ArrowMark key={`${arrow.move} ${arrow.tone} ${arrow.label}`} {...arrow} />
      ))}
    </svg>
  );
}
