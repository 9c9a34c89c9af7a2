import { useEffect, useState } from "preact/hooks";
import { t } from "../../i18n";
import { useObservable } from "../../lib/observable";
import { classes } from "../../lib/style";
import { useHere } from "../context";
import { news } from "../messages";
import { CheerButtons, Cheers } from "./Cheers";
import { Dock } from "./Dock";
import { Leaders } from "./Leaders";
import { Prompt } from "./Prompt";
import { nextQuestion } from "./questions";
import { useAdvisory } from "./useAdvisory";
import type { Play } from "./usePlay";

/** Open reactions hide the other buttons, so they close by themselves. */
const cheeringMs = 15_000;

/** Everything under the board: who is next, the points, reactions, questions and buttons. */
export function Tray({ play, mayLock }: { play: Play; mayLock: boolean }) {
  const here = useHere();
  const [cheering, setCheering] = useState(false);
  useEffect(() => {
    if (!cheering) return;
    const timer = setTimeout(() => setCheering(false), cheeringMs);
    return () => clearTimeout(timer);
  }, [cheering]);
  const advisory = useAdvisory(here, mayLock);
  const question = nextQuestion(here) ?? advisory;
  return (
    <div
      class={classes(
        "tray",
        cheering && !question && "cheering",
        question && "asking",
        !here.withComputer && "cheerful",
      )}
    >
      <Leaders />
      <div class="tray-line">
        <div class="tray-words">
          <NextUp />
          <News />
        </div>
        <Cheers />
      </div>
      {question ? (
        <Prompt key={question.id} question={question} />
      ) : (
        <>
          <CheerButtons done={() => setCheering(false)} />
          <Dock play={play} cheer={() => setCheering(!cheering)} />
        </>
      )}
    </div>
  );
}

function News() {
  const told = useObservable(news.current);
  return (
    <div role="status">
      {told && (
        <p key={told.id} class="news">
          {told.text}
        </p>
      )}
    </div>
  );
}

function NextUp() {
  const { room, nameOf } = useHere();
  const names = room.queue.map((id) => (id === room.you ? t("room.you") : nameOf(id)));
  if (names.length === 0) {
    const holding = room.phase === "result" && !room.game?.level && room.holder === room.you;
    return <p class="next dim">{room.game && t(holding ? "room.next.holding" : "room.next.nobody")}</p>;
  }
  return (
    <p class="next">
      <span class="dim">{t("room.next")}</span> <b>{names[0]}</b>
      {names.slice(1).map((name) => `, ${name}`)}
    </p>
  );
}
