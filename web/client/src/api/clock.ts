import { useEffect, useState } from "preact/hooks";
import type { Clock } from "./protocol";

function remainingMs({ leftMs, running, at }: Clock): number {
  return Math.max(0, running && at !== undefined ? leftMs - (performance.now() - at) : leftMs);
}

/** Whole seconds left, rounded up, with a redraw as each one passes. */
export function useSeconds(clock: Clock | null | undefined): number | undefined {
  const [, redraw] = useState({});
  useEffect(() => {
    if (!clock?.running || left === 0) return;
    const next = remainingMs(clock) - (Math.ceil(left / 1000) - 1) * 1000;
    const timer = setTimeout(() => redraw({}), Math.max(0, next) + 10);
    return () => clearTimeout(timer);
  });
  const left = clock ? remainingMs(clock) : 0;
  return clock ? Math.ceil(left / 1000) : undefined;
}
