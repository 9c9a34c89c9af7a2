// The one place for questions and news: it shows the most pressing, and the rest wait behind it.
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { News } from "../../api/protocol";
import { hasString, loadStrings, t } from "../../i18n";
import { observable, useObservable } from "../../lib/observable";
import { play } from "../../sound";
import type { Here } from "../context";
import { sheet } from "../route";
import { goesWithoutSaying, isSlight, wordNews } from "./news";
import { claimQuestion, gameQuestion, inviteQuestion, newPhoneQuestion, type Question } from "./questions";

/** Long enough for a slow reader. */
const slightMs = 7000;

/** The question that an open sheet must show, because it covers the tray. */
export const overSheet = observable<Question | undefined>(undefined);

/** The question for the tray, if there is one and no sheet has it. */
export function useQuestion(here: Here): Question | undefined {
  const open = useObservable(sheet);
  // "Give up this game?" is open as its result comes, and then closes.
  const news = useNews(here, open !== undefined && open.name !== "confirm");
  const [invite, newPhone] = [inviteQuestion(here), newPhoneQuestion(here)];
  const worded = useWords(Boolean(invite ?? newPhone ?? news));
  // A phone that is changing hands has no say in its own claim.
  const claim = open?.name === "handOver" ? undefined : claimQuestion(here);
  const question =
    here.format?.question ?? gameQuestion(here) ?? (worded ? (invite ?? claim ?? newPhone ?? news) : claim);

  const visible = useVisible();
  const fading = visible && news?.slight && question === news ? news : undefined;
  useEffect(() => {
    if (!fading) return;
    const timer = setTimeout(fading.yes[1], slightMs);
    return () => clearTimeout(timer);
  }, [fading?.id]);

  useEffect(() => {
    if (invite) play("called");
  }, [invite?.id]);

  useLayoutEffect(() => overSheet.set(question));
  return open ? undefined : question;
}

/** The oldest news that needs telling. The rest is dismissed unseen. */
function useNews(here: Here, covered: boolean): (Question & { slight: boolean }) | undefined {
  const { room, session, from, briefName } = here;
  const looking = useVisible() && !covered;
  const view = { game: looking ? here.game?.id : undefined, queue: room.queue, finale: Boolean(room.finale) };
  const dismissed = useRef(new Set<string>()).current;
  const idOf = ({ player, number }: News) => `news ${player} ${number}`;
  const dismissal = ({ player, number }: News) => from(player, { type: "dismissNews", number });
  const waiting = (room.news ?? []).filter((each) => !dismissed.has(idOf(each)));

  useLayoutEffect(() => {
    for (const id of dismissed) if (!room.news?.some((each) => idOf(each) === id)) dismissed.delete(id);
    for (const seen of waiting.filter((each) => goesWithoutSaying(each, view))) {
      dismissed.add(idOf(seen));
      session.perform(dismissal(seen)).catch(() => dismissed.delete(idOf(seen)));
    }
  });

  const next = waiting.find((each) => !goesWithoutSaying(each, view));
  if (!next) return undefined;
  const name = briefName(next.player);
  const news = wordNews(next, name);
  return {
    id: idOf(next),
    text: next.player === room.you ? news : t("people.news.for", { name, news }),
    slight: isSlight(next),
    yes: [t("room.ok"), () => here.send(dismissal(next))],
  };
}

/** Whether the "people" strings, which are not in the first load, have come. It fetches them once `needed`. */
function useWords(needed: boolean): boolean {
  const [tries, setTries] = useState(0);
  const ready = hasString("people.news.for");
  useEffect(() => {
    if (!needed || ready) return;
    const again = () => setTries(tries + 1);
    loadStrings("people").then(again, () => setTimeout(again, 1000));
  }, [needed, ready, tries]);
  return ready;
}

function useVisible(): boolean {
  const [, redraw] = useState({});
  useEffect(() => {
    const changed = () => redraw({});
    document.addEventListener("visibilitychange", changed);
    return () => document.removeEventListener("visibilitychange", changed);
  }, []);
  return !document.hidden;
}
