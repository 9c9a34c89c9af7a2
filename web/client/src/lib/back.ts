// A phone's Back button closes only the top one of the sheets, pages and questions that lie over each other.
import { useLayoutEffect, useRef } from "preact/hooks";

/** What is open, from the bottom up. Each has a history entry that holds its depth. */
const layers: { current(): void }[] = [];
/** The browser is stepping back over the entries of layers that were closed some other way. */
let stepping = false;

const depth = (): number => history.state?.layer ?? 0;

/** Waits for the render to end, since one layer often closes as another opens. */
async function matchHistory(): Promise<void> {
  await Promise.resolve();
  if (stepping) return;
  while (depth() < layers.length) history.pushState({ layer: depth() + 1 }, "");
  stepping = depth() > layers.length;
  if (stepping) history.go(layers.length - depth());
}

// A reload keeps the entries, but nothing is open.
if (depth() > 0) history.replaceState(null, "");

addEventListener(
  "popstate",
  (event) => {
    if (stepping || layers.length > 0) event.stopImmediatePropagation();
    if (!stepping) for (const layer of layers.slice(depth()).reverse()) layer.current();
    stepping = false;
    void matchHistory();
  },
  true,
);

/** While this is open, and nothing has opened over it, Back calls `close`. */
export function useBack(close: () => void, open = true): void {
  const layer = useRef(close);
  layer.current = close;
  useLayoutEffect(() => {
    if (!open) return;
    layers.push(layer);
    void matchHistory();
    return () => {
      layers.splice(layers.indexOf(layer), 1);
      void matchHistory();
    };
  }, [open]);
}
