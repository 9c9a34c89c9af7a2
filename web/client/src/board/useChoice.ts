import { useState } from "preact/hooks";
import type { Move, Point } from "./notation";

/** A tap or drag that is not a legal move. `from` is the piece that was picked up, if any. */
export interface Attempt {
  from?: Point;
  to: Point;
}

interface Options {
  /** A choice is dropped when this changes. */
  scope: string;
  legal: Move[];
  confirm?: boolean;
  isOwn(point: Point): boolean;
  isEmpty(point: Point): boolean;
  onMove?(move: string): void;
  onRefuse?(attempt: Attempt): void;
}

export interface Choice {
  selected?: Point;
  /** The move that waits for its second tap. */
  pending?: Move;
  isEmpty(point: Point): boolean;
  canLift(point: Point): boolean;
  lift(point: Point): void;
  tap(point: Point): void;
  drop(from: Point, to: Point): void;
  cancel(): void;
}

/** Turns taps and drops into moves, whether they come from a finger, a mouse or a keyboard. */
export function useChoice({ scope, legal, confirm, isOwn, isEmpty, onMove, onRefuse }: Options): Choice {
  const [state, setState] = useState<{ scope?: string; selected?: Point; pending?: Move }>({});
  const { selected, pending } = state.scope === scope ? state : ({} as typeof state);
  const canLift = (point: Point) => legal.some((move) => move.from === point);
  const lift = (point: Point) => setState({ scope, selected: point });
  const cancel = () => setState({});

  function attempt(from: Point | undefined, to: Point) {
    const move = legal.find((m) => m.from === from && m.to === to);
    if (!move) {
      setState({ scope, selected: from && canLift(from) ? from : undefined });
      onRefuse?.({ from, to });
    } else if (confirm && pending?.text !== move.text) {
      setState({ scope, selected: from, pending: move });
    } else {
      cancel();
      onMove?.(move.text);
    }
  }

  function tap(point: Point) {
    if (point === selected) cancel();
    else if (canLift(point)) lift(point);
    else attempt(isOwn(point) ? undefined : selected, point);
  }

  return { selected, pending, isEmpty, canLift, lift, tap, drop: attempt, cancel };
}
