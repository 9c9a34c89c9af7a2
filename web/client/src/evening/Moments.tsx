import { useEffect } from "preact/hooks";
import { t } from "../i18n";
import { remembered } from "../lib/memory";
import { useObservable } from "../lib/observable";
import { useHere } from "../room/context";
import { openSheet, sheet } from "../room/route";
import { play } from "../sound";

/** Short enough to be gone before the next guess. */
const sahiMs = 2000;
const finaleSeen = remembered("finale", "");

/** What is celebrated with no tap: a right guess, over the board, and the finale. */
export function Moments() {
  useFinale();
  const { session } = useHere();
  const sahi = useObservable(session.sahi);
  useEffect(() => {
    if (!sahi) return;
    play("turn");
    const timer = setTimeout(() => session.sahi.set(undefined), sahiMs);
    return () => clearTimeout(timer);
  }, [sahi]);

  if (!sahi) return null;
  return (
    <p class="sahi" role="alert">
      <b>{t("evening.sahi")}</b>
      {t("evening.sahi.yours")}
    </p>
  );
}

/** Opens the finale once on each phone, as soon as it would interrupt nothing. */
function useFinale(): void {
  const { room, side } = useHere();
  const busy = useObservable(sheet) !== undefined || side !== undefined;
  const evening = room.finale?.number;
  useEffect(() => {
    const seen = `${room.code} ${evening} ${room.finale?.date}`;
    if (!evening || busy || finaleSeen.get() === seen) return;
    finaleSeen.set(seen);
    openSheet({ name: "finale", evening });
    play("podium");
  }, [evening, busy]);
}
