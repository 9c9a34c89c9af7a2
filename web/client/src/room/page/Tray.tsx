import { useEffect, useState } from "preact/hooks";
import { classes } from "../../lib/style";
import { useHere } from "../context";
import { CheerButtons } from "./Cheers";
import { Dock } from "./Dock";
import { Leaders } from "./Leaders";
import { Prompt } from "./Prompt";
import { Standby, waitOf } from "./Standby";
import { TrayLine } from "./TrayLine";
import { useAdvisory } from "./useAdvisory";
import type { Play } from "./usePlay";
import { useQuestion } from "./useQuestion";

/** Open reactions hide the other buttons, so they close by themselves. */
const cheeringMs = 15_000;

/** Everything under the board: who is next, the points, reactions, questions and buttons. */
export function Tray({ play, mayLock, tight }: { play: Play; mayLock: boolean; tight: boolean }) {
  const here = useHere();
  const [cheering, setCheering] = useState(false);
  useEffect(() => {
    if (!cheering) return;
    const timer = setTimeout(() => setCheering(false), cheeringMs);
    return () => clearTimeout(timer);
  }, [cheering]);
  const advisory = useAdvisory(here, mayLock);
  const wait = waitOf(here) ?? here.format?.wait;
  const question = useQuestion(here) ?? advisory;
  return (
    <div
      class={classes(
        "tray",
        cheering && !question && "cheering",
        (question || wait) && "asking",
        !here.withComputer && "cheerful",
      )}
    >
      <Leaders />
      {!tight && <TrayLine />}
      {question ? (
        <Prompt key={question.id} question={question} />
      ) : (
        <>
          <CheerButtons done={() => setCheering(false)} />
          {wait && !cheering && <Standby key={wait.label} wait={wait} />}
          <Dock play={play} cheer={() => setCheering(!cheering)} />
        </>
      )}
    </div>
  );
}
