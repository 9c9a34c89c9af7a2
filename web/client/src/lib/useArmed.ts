import { useEffect, useRef, useState } from "preact/hooks";

/** Longer than it takes to notice that the screen has changed and hold a tap back. */
const armMs = 700;

/**
 * Protects buttons that appear by themselves from a tap that was meant for what was there before.
 * Only a tap that begins after they have been in view for a moment counts.
 */
export function useArmed() {
  const [armed, setArmed] = useState(false);
  const pressedEarly = useRef(false);
  useEffect(() => {
    const timer = setTimeout(() => setArmed(true), armMs);
    return () => clearTimeout(timer);
  }, []);

  return {
    /** Spread this on the element around the buttons. */
    area: {
      "aria-disabled": !armed,
      role: "group" as const,
      onPointerDown() {
        pressedEarly.current = !armed;
      },
    },
    guard: (action: (event: MouseEvent) => unknown) => (event: MouseEvent) =>
      armed && (event.detail === 0 || !pressedEarly.current) ? action(event) : undefined,
  };
}
