import type { Clock } from "../api/protocol";
import { classes } from "../lib/style";
import { minutes, useCountdown } from "./Words";

const lowSeconds = 5;
const circumference = 2 * Math.PI * 44;

/** A countdown in a ring. It moves once a second, which is all that a slow TV can spare. */
export function Dial({ clock }: { clock: Clock }) {
  const seconds = useCountdown(clock);
  const left = Math.min(1, (seconds * 1000) / clock.totalMs);
  return (
    <span class={classes("tv-dial", clock.running && seconds <= lowSeconds && "low")} role="timer">
      <svg viewBox="0 0 100 100" aria-hidden="true">
        <circle cx="50" cy="50" r="44" />
        <circle
          cx="50"
          cy="50"
          r="44"
          stroke-dasharray={`${left * circumference} ${circumference}`}
          transform="rotate(-90 50 50)"
        />
      </svg>
      {seconds < 100 ? <b>{seconds}</b> : <b class="long">{minutes(seconds)}</b>}
    </span>
  );
}
