import { useEffect, useState } from "preact/hooks";
import { t } from "../i18n";
import { useObservable } from "../lib/observable";
import { refusal } from "./messages";

interface Props {
  lost: boolean;
  /** The room under the box's name, which still works if its address has changed. */
  byName?: string;
  /** The board has its own place for refusals. */
  boardInView: boolean;
}

/** Messages along the top edge. They take no taps and move nothing. */
export function Toasts({ lost, byName, boardInView }: Props) {
  const refused = useObservable(refusal.current);

  return (
    <div class="toasts" role="alert">
      {lost && <Lost byName={byName} />}
      {refused && (
        <p key={refused.id} class={boardInView ? "visually-hidden" : "toast trouble"}>
          {refused.text}
        </p>
      )}
    </div>
  );
}

/** Longer than the box takes to restart. */
const longLostMs = 20_000;

function Lost({ byName }: Pick<Props, "byName">) {
  const [long, setLong] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setLong(true), longLostMs);
    return () => clearTimeout(timer);
  }, []);
  return (
    <div class="toast trouble">
      <p>{t("room.lost")}</p>
      {long && <p>{t("room.lost.long")}</p>}
      {long && byName && !byName.startsWith(`${location.origin}/`) && (
        <a class="button" href={byName}>
          {t("room.lost.byName")}
        </a>
      )}
    </div>
  );
}
