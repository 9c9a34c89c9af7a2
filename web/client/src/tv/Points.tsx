import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Player, Snapshot } from "../api/protocol";
import { t } from "../i18n";
import { classes } from "../lib/style";
import { useCountUp } from "../lib/useCountUp";
import { Name } from "./Name";

const byPoints = (a: Player, b: Player) => b.eveningPoints - a.eveningPoints || b.points - a.points;

const pageMs = 6000;

/** Counts up every few seconds, from 0 whenever `restart` changes. */
function usePage(turning: boolean, restart: unknown): number {
  const [page, setPage] = useState(0);
  useEffect(() => {
    setPage(0);
    if (!turning) return;
    const timer = setInterval(() => setPage((old) => old + 1), pageMs);
    return () => clearInterval(timer);
  }, [turning, restart]);
  return page;
}

/** As in side.css. */
const rowRems = 1.5;

/** How many rows the list has room for, which depends on the screen's shape and on the queue above it. */
function useRowsIn(list: RefObject<HTMLElement>): number {
  const [rows, setRows] = useState(1);
  useLayoutEffect(() => {
    function measure() {
      const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
      setRows(Math.max(1, Math.floor((list.current?.clientHeight ?? 0) / (rowRems * rem))));
    }
    measure();
    addEventListener("resize", measure);
    return () => removeEventListener("resize", measure);
  });
  return rows;
}

/** Everyone's points. A crowd is shown a page at a time. */
export function Points({ room }: { room: Snapshot }) {
  const { players } = room;
  const list = useRef<HTMLOListElement>(null);
  const perPage = useRowsIn(list);
  // Chromium 53's sort is not stable, so ties are put in order of joining by hand.
  const ranked = players.slice().sort((a, b) => byPoints(a, b) || players.indexOf(a) - players.indexOf(b));
  const pages = Math.ceil(ranked.length / perPage);
  const turns = usePage(pages > 1, room.phase);

  // A result starts on the winner's page.
  const first = room.phase === "result" ? ranked.findIndex(({ id }) => id === room.holder) : 0;
  const page = (Math.floor(Math.max(0, first) / perPage) + turns) % pages;
  const laterEvening = ranked.some(({ points, eveningPoints }) => points !== eveningPoints);
  return (
    <section class={classes("tv-card tv-points", ranked.length * 1.25 <= perPage && "roomy")}>
      <h2>
        <span>
          {t(laterEvening ? "tv.tonight" : "tv.points")}{" "}
          {pages > 1 && <small>{`${page + 1}/${pages}`}</small>}
        </span>
        {laterEvening && <small>{t("tv.total")}</small>}
      </h2>
      <ol ref={list}>
        {ranked.slice(page * perPage, (page + 1) * perPage).map(({ id, points, eveningPoints }) => (
          <li key={id}>
            <Name room={room} id={id} />
            <Score points={eveningPoints} />
            {laterEvening && <small>{points}</small>}
          </li>
        ))}
      </ol>
    </section>
  );
}

function Score({ points }: { points: number }) {
  return <b>{useCountUp(points)}</b>;
}
