import { useSeconds } from "../../api/clock";
import type { Clock } from "../../api/protocol";

/** Minutes and seconds. */
export function Countdown({ clock }: { clock: Clock | null }) {
  const seconds = useSeconds(clock);
  if (seconds === undefined) return null;
  return (
    <b class="countdown" role="timer">
      {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, "0")}
    </b>
  );
}
