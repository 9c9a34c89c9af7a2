import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { driftPx, echoMs, takeTap } from "../lib/taps";
import { type Point, pointAt } from "./notation";
import type { Choice } from "./useChoice";

/** A piece under a finger, in pixels from its point. */
export interface Drag {
  from: Point;
  dx: number;
  dy: number;
}

type FieldEvent = JSX.TargetedPointerEvent<HTMLElement>;

function pointUnder({ currentTarget, clientX, clientY }: FieldEvent): Point | undefined {
  const { left, top, width } = currentTarget.getBoundingClientRect();
  return pointAt(Math.floor(((clientX - left) / width) * 5), Math.floor(((clientY - top) / width) * 5));
}

/** Tells taps from drags. The handlers go on the element that covers the 25 cells. */
export function usePointer(choice: Choice) {
  const press = useRef<{ id: number; point: Point; x: number; y: number; dragged?: boolean }>();
  const releasedAt = useRef(-echoMs);
  const [drag, setDrag] = useState<Drag>();

  function end() {
    press.current = undefined;
    setDrag(undefined);
  }

  const handlers = {
    onPointerDown(event: FieldEvent) {
      const point = pointUnder(event);
      // The newest finger is the one that plays, unless another has a piece in the air.
      if (!point || event.button > 0 || (press.current?.dragged && !event.isPrimary)) return;
      press.current = { id: event.pointerId, point, x: event.clientX, y: event.clientY };
      event.currentTarget.setPointerCapture(event.pointerId);
    },
    onPointerMove(event: FieldEvent) {
      const start = press.current;
      if (start?.id !== event.pointerId || !choice.canLift(start.point)) return;
      const [dx, dy] = [event.clientX - start.x, event.clientY - start.y];
      if (!start.dragged && Math.hypot(dx, dy) < driftPx) return;
      if (!start.dragged) choice.lift(start.point);
      start.dragged = true;
      setDrag({ from: start.point, dx, dy });
    },
    onPointerUp(event: FieldEvent) {
      const start = press.current;
      if (start?.id !== event.pointerId) return;
      end();
      releasedAt.current = event.timeStamp;
      const to = pointUnder(event);
      const travel = Math.hypot(event.clientX - start.x, event.clientY - start.y);
      if (travel < driftPx || to === start.point) {
        if (!start.dragged && takeTap(event)) choice.tap(start.point);
      } else if (choice.isEmpty(start.point)) {
        // There is nothing to drag: a slip meant the point that it pressed, and a swipe meant no move.
        if (travel < event.currentTarget.clientWidth / 5 && takeTap(event)) choice.tap(start.point);
      } else if (to) {
        choice.drop(start.point, to);
      }
    },
    onPointerCancel(event: FieldEvent) {
      if (press.current?.id === event.pointerId) end();
    },
  };

  /** Keyboards and screen readers click with no pointer events before. */
  function click(event: MouseEvent, point: Point) {
    if (event.detail === 0 || event.timeStamp - releasedAt.current > echoMs) choice.tap(point);
  }

  return { drag: drag && choice.canLift(drag.from) ? drag : undefined, handlers, click };
}
