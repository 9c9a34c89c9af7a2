import rangoli from "@art/rangoli.svg";
import { useEffect } from "preact/hooks";
import { useSeconds } from "../../api/clock";
import { t } from "../../i18n";
import { classes } from "../../lib/style";
import { play } from "../../sound";
import { useHere } from "../context";

const hurrySeconds = 5;
const circumference = 132;

/** The clock of the pick, the move, the result or the call. */
export function Dial() {
  const { room, board, onMain, myTurn, myPick } = useHere();
  // A result's clock matters only to someone who is waiting for it to end.
  const idle = board.phase === "result" && (!onMain || room.queue.length === 0);
  const clock = idle ? null : (board.clock ?? (onMain ? room.call?.clock : null));
  const seconds = useSeconds(clock);
  const hurry =
    clock?.running && board.phase !== "result" && seconds !== undefined && seconds <= hurrySeconds;
  const tick = hurry && (myTurn || myPick) ? seconds : 0;
  useEffect(() => {
    if (tick) play("tick");
  }, [tick]);

  if (!clock || seconds === undefined) return <img class="dial idle" src={rangoli} alt="" />;
  const spent = circumference * (1 - Math.min(1, (seconds * 1000) / clock.totalMs));
  return (
    <div
      class={classes("dial", hurry && "hurry")}
      role="timer"
      aria-label={t("room.secondsLeft", { seconds })}
    >
      <svg viewBox="0 0 48 48" aria-hidden="true">
        <circle cx="24" cy="24" r="21" style={{ strokeDashoffset: `${spent}px` }} />
      </svg>
      <b>{seconds}</b>
    </div>
  );
}
