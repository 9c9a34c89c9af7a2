import { useEffect, useRef } from "preact/hooks";

/** Calls `react` when the value changes, but not for the value that the page opens on, or a new `scope`. */
export function useChange<T>(value: T, react: (before: T) => unknown, scope = ""): void {
  const previous = useRef({ value, scope });
  useEffect(() => {
    const before = previous.current;
    previous.current = { value, scope };
    if (before.scope === scope && before.value !== value) react(before.value);
  });
}
