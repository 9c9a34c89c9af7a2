import type { ComponentChildren, Ref } from "preact";
import type { Replay, Review } from "../api/protocol";
import { Board } from "../board/Board";
import type { Arrow } from "../board/Marks";
import { opponent, parsePosition } from "../board/notation";
import { t } from "../i18n";
import { moveNumber } from "../parts/moveNumber";
import { Drawing } from "../ui/Drawing";
import { Graph } from "./Graph";
import { verdict } from "./words";

interface Props {
  game: Replay;
  review: Review | undefined;
  ply: number;
  onStep(ply: number): void;
  /** The board with its buttons and caption, which fit a small phone together. */
  view: Ref<HTMLDivElement>;
  /** Shown under the caption. */
  children: ComponentChildren;
}

/** The board after `ply` moves, and the ways to go back and forth. */
export function Stepper({ game, review, ply, onStep, view, children }: Props) {
  const board = game.boards[ply];
  if (!board) return null;
  const plies = game.moves.length;
  const move = game.moves[ply - 1];
  const { inHand, captured, turn: toMove } = parsePosition(board.position);
  const where = move
    ? t("record.moveOf", {
        number: moveNumber(ply - 1),
        count: moveNumber(plies - 1),
        side: t(`record.${opponent(toMove)}`),
        move: move === "pass" ? t("record.pass") : move,
      })
    : t("record.start");
  const value = review?.graph[ply];
  const turn = review?.turn;
  const arrows: Arrow[] | undefined =
    turn?.ply === ply
      ? [
          { move: turn.played, tone: "bad" },
          { move: turn.better, tone: "good" },
        ]
      : undefined;

  const buttons = [
    { label: t("record.first"), to: 0, icon: "M6 5v14M18 5l-7 7 7 7" },
    { label: t("record.previous"), to: Math.max(0, ply - 1), icon: "M15 5l-7 7 7 7" },
    { label: t("record.next"), to: Math.min(plies, ply + 1), icon: "M9 5l7 7-7 7" },
    { label: t("record.last"), to: plies, icon: "M18 5v14M6 5l7 7-7 7" },
  ];

  return (
    <div class="replay">
      <div ref={view} class="replay-view">
        <div class="replay-board">
          <Board
            position={board.position}
            last={arrows ? undefined : move}
            trapped={board.trapped}
            arrows={arrows}
            labels
          />
        </div>
        <div class="replay-buttons">
          {buttons.map(({ label, to, icon }) => (
            // Not `disabled`, which would drop the keyboard's focus at either end of the game.
            <button
              key={label}
              type="button"
              class="button"
              aria-label={label}
              aria-disabled={to === ply}
              data-taps="each"
              onClick={() => onStep(to)}
            >
              <Drawing path={icon} />
            </button>
          ))}
        </div>
        <div class="replay-caption" role="status">
          <b>{arrows ? t("record.turn.here", { number: moveNumber(ply) }) : where}</b>
          {turn && arrows ? (
            <small>
              <span class="turned-move played">{t("record.turn.played", { move: turn.played })}</span>{" "}
              <span class="turned-move better">{t("record.turn.better", { move: turn.better })}</span>
            </small>
          ) : (
            <small>{t("record.goats", { hand: inHand, caught: captured })}</small>
          )}
          {value && <small>{verdict(value)}</small>}
        </div>
        {children}
      </div>
      {review && plies > 0 && <Graph review={review} ply={ply} onStep={onStep} />}
      <input
        type="range"
        max={plies}
        value={ply}
        aria-label={t("record.slider")}
        aria-valuetext={where}
        onInput={({ currentTarget }) => onStep(currentTarget.valueAsNumber)}
      />
    </div>
  );
}
