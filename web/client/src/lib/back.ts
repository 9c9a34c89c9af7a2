// A phone's Back button closes only the top one of the sheets, pages and questions that lie over each other.
// The page keeps one spare history entry above its own. Back steps off it, and the page steps forward again,
// because Chrome's Back skips entries that were made with no tap. Nothing else moves through the history.
import { useLayoutEffect, useRef } from "preact/hooks";
import { observable } from "./observable";

type Step = () => unknown;

/** What is open, from the bottom up. */
const layers: { current: Step }[] = [];
/** Says what Back does once no layer is open, if it should do something short of leaving the page. */
export const underLayers = observable<() => Step | undefined>(() => undefined);
const returning = observable(false);

const nextStep = () => layers[layers.length - 1]?.current ?? underLayers.get()();

/** Call this whenever Back comes to have something to do. */
export function catchBack(): void {
  if (!history.state && !returning.get()) history.pushState("spare", "");
}

export const leavePage = (): void => history.go(history.state ? -2 : -1);

addEventListener("popstate", () => {
  const returned = returning.get();
  returning.set(!history.state && nextStep() !== undefined);
  if (returning.get()) history.forward();
  else if (!history.state) leavePage();
  else if (returned) nextStep()?.();
});

/** While this is open, and nothing has opened over it, Back calls `close`. */
export function useBack(close: () => void, open = true): void {
  const layer = useRef(close);
  layer.current = close;
  useLayoutEffect(() => {
    if (!open) return;
    layers.push(layer);
    catchBack();
    return () => layers.splice(layers.indexOf(layer), 1);
  }, [open]);
}
