import { h, render } from "preact";
import { act } from "preact/test-utils";

/** Runs a hook in a component that draws nothing. Wrap whatever changes its state in `act`. */
export function mount<T>(useIt: () => T): { readonly value: T; redraw(): void } {
  const parent = { childNodes: [] } as unknown as Element;
  let value: T;
  function Probe() {
    value = useIt();
    return null;
  }
  const redraw = () => void act(() => render(h(Probe, {}), parent));
  redraw();
  return {
    get value() {
      return value;
    },
    redraw,
  };
}
