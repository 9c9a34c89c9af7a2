import { useEffect } from "preact/hooks";
import { t } from "../i18n";
import { classes } from "../lib/style";
import { pieceArt } from "./art";
import { Ground } from "./Ground";
import { cellTransform } from "./geometry";
import { type Arrow, Arrows, MarksUnder } from "./Marks";
import { type Point, parseMove, parseMoves, parsePosition, points, type Side } from "./notation";
import { Pieces } from "./Pieces";
import { Points } from "./Points";
import { type Attempt, useChoice } from "./useChoice";
import { usePointer } from "./usePointer";

export interface BoardProps {
  position: string;
  last?: string;
  /** Tigers to draw a ring around. */
  trapped?: readonly Point[];
  /** Goats to warn about. */
  danger?: readonly Point[];
  /** Points to draw the eye to. */
  highlights?: readonly Point[];
  arrows?: readonly Arrow[];
  /** This side's pieces dance. */
  winner?: Side;
  /** Chalks a to e and 1 to 5 along the edges. */
  labels?: boolean;

  /** Without this the board is only a picture. */
  onMove?(move: string): void;
  /** The moves that onMove may be given. */
  legal?: readonly string[];
  /** Shows legal moves only once a piece is picked up. */
  quiet?: boolean;
  /** Each move needs a second tap. */
  confirm?: boolean;
  onPending?(waiting: boolean): void;
  onRefuse?(attempt: Attempt): void;
}

/** A square as wide as its parent. It needs board.css and the "board" strings. */
export function Board(props: BoardProps) {
  const { position, trapped = [], danger = [], onMove, onPending } = props;
  const { pieces, turn } = parsePosition(position);
  const legal = parseMoves(onMove && props.legal);
  const choice = useChoice({
    ...props,
    legal,
    scope: `${position} ${legal.length}`,
    isOwn: (point) => pieces[point] === turn,
    isEmpty: (point) => !pieces[point],
  });
  const pointer = usePointer(choice);
  const { selected, pending } = choice;
  const waiting = pending !== undefined;
  useEffect(() => onPending?.(waiting), [waiting, onPending]);

  function describe(point: Point): string {
    const move = legal.find((m) => m.from === selected && m.to === point);
    const facts = [
      point,
      t(`board.holds.${pieces[point] ?? "nothing"}`),
      trapped.includes(point) && t("board.trapped"),
      danger.includes(point) && t("board.danger"),
      point === selected ? t("board.selected") : choice.canLift(point) && t("board.movable"),
      move && t(move.text === pending?.text ? "board.confirm" : move.over ? "board.capture" : "board.target"),
    ];
    return facts.filter(Boolean).join(", ");
  }

  const where = (side: Side) =>
    points.filter((point) => pieces[point] === side).join(", ") || t("board.none");
  const picture = {
    role: "img",
    "aria-label": t("board.picture", { tigers: where("bagh"), goats: where("bakri") }),
  } as const;

  return (
    <div
      class={classes("board", props.winner && `won-${props.winner}`)}
      data-position={position}
      data-taps="board"
      {...(!onMove && picture)}
    >
      <Ground labels={props.labels} />
      <MarksUnder
        last={parseMove(props.last)}
        legal={props.quiet && !selected ? [] : legal}
        selected={selected}
        highlights={props.highlights ?? []}
      />
      <Pieces position={position} trapped={trapped} danger={danger} selected={selected} drag={pointer.drag} />
      {pending && (
        <div class="board-field" aria-hidden="true">
          <div key={pending.text} class="piece pending" style={{ transform: cellTransform(pending.to) }}>
            <img src={pieceArt[turn]} alt="" />
          </div>
        </div>
      )}
      {props.arrows && <Arrows arrows={props.arrows} />}
      {onMove && <Points choice={choice} pointer={pointer} describe={describe} />}
    </div>
  );
}
