// The puzzles. The room page loads this when someone opens them.
import { useEffect } from "preact/hooks";
import { explain } from "../api/http";
import { loadStrings, t } from "../i18n";
import { observable, useObservable } from "../lib/observable";
import { loadStyle } from "../lib/style";
import { Tabs } from "../parts/Tabs";
import { useHere } from "../room/context";
import { Button, Choices, Loading } from "../room/controls";
import { settings } from "../room/settings";
import css from "./puzzle.css?url";
import { Solving } from "./Solving";
import { Level, Solvers } from "./Standing";
import { useDesk } from "./useDesk";
import { useGivingWay } from "./useGivingWay";

export const ready = () => Promise.all([loadStrings("puzzle"), loadStyle(css)]);

/** Which of this phone's people was last solving. A child with no phone is a guest on a parent's. */
const chosen = observable("");

export function Puzzles() {
  const { room, mine, briefName } = useHere();
  useGivingWay();
  useEffect(() => settings.likesPuzzles.set(true), []);
  const last = useObservable(chosen);
  const solver = mine.includes(last) ? last : room.you;
  const options = mine.map((value) => ({ value, label: briefName(value) }));
  return (
    <>
      {mine.length > 1 && (
        <Choices
          look="puzzle-who"
          label={t("puzzle.who")}
          options={options}
          value={solver}
          set={chosen.set}
        />
      )}
      <Desk key={solver} solver={solver} />
    </>
  );
}

function Desk({ solver }: { solver: string }) {
  const { at, error, retry } = useDesk(solver);
  if (!at && !error) return <Loading />;
  if (!at) {
    return (
      <div class="stack">
        <p role="alert">{explain(error)}</p>
        <Button onClick={retry}>{t("puzzle.again")}</Button>
      </div>
    );
  }
  const labels = { daily: t("puzzle.tab.daily"), more: t("puzzle.tab.more") };
  return (
    <div class="puzzle">
      <Tabs labels={labels} chosen={at.tab} onChoose={at.choose} />
      <Solving key={`${at.tab} ${at.attempt.puzzle.number}`} at={at} />
      {at.tab === "daily" ? <Solvers standing={at.standing} /> : <Level standing={at.standing} />}
    </div>
  );
}
