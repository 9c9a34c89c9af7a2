// The family's record: tables, past games and replays. The room page loads this when someone asks for it.

import { useEffect, useRef, useState } from "preact/hooks";
import type { Send, Snapshot } from "../api/protocol";
import { loadStrings, t } from "../i18n";
import { loadStyle } from "../lib/style";
import { Tabs } from "../parts/Tabs";
import { BackBar } from "./BackBar";
import { EveningPage } from "./Evening";
import { Evenings } from "./Evenings";
import { GamePage } from "./GamePage";
import { Games } from "./Games";
import css from "./record.css?url";
import { Tables } from "./Tables";

export const ready = () => Promise.all([loadStrings("record", "evening"), loadStyle(css)]);

interface Props {
  room: Snapshot;
  send: Send;
  /** Opens the game of this number, which has just ended, and asks where it turned. */
  justEnded?: number;
  /** Shows this evening alone. */
  finale?: number;
}

export function Record({ room, send, finale, ...start }: Props) {
  // A side game that ended too early to count has no number.
  const [justEnded] = useState(start.justEnded || undefined);
  const [tab, setTab] = useState<keyof typeof labels>(justEnded ? "games" : "tonight");
  const [number, setNumber] = useState(justEnded);
  const [evening, setEvening] = useState(finale);
  const openGame = useOpener(number, setNumber);
  const openEvening = useOpener(evening, setEvening);

  // What the record holds changes only along with one of these.
  const strikes = room.notices.filter(({ code }) => code.endsWith("struck")).map(({ id }) => id);
  const people = room.players.map(({ name, face, points }) => [name, face, points]);
  const results = [room.game?.result, room.otherBoards.filter(({ ended }) => ended)];
  const revision = JSON.stringify([room.boot, room.evening, results, strikes, people]);

  const labels = {
    tonight: t("record.tab.tonight"),
    month: t("record.tab.month"),
    allTime: t("record.tab.allTime"),
    games: t("record.tab.games"),
    evenings: t("record.tab.evenings"),
  };
  return (
    <div class="record">
      {number !== undefined && (
        <GamePage
          key={number}
          {...{ room, send, revision, number }}
          askAtOnce={number === justEnded}
          backLabel={evening ? t("record.evening", { number: evening }) : t("record.allGames")}
          onBack={() => setNumber(undefined)}
        />
      )}
      {evening !== undefined && (
        <div hidden={number !== undefined}>
          {!finale && <BackBar label={t("evening.all")} onBack={() => setEvening(undefined)} />}
          <EveningPage room={room} revision={revision} number={evening} onOpen={openGame} />
        </div>
      )}
      <div hidden={(number ?? evening) !== undefined}>
        <Tabs labels={labels} chosen={tab} onChoose={setTab} />
        {tab === "games" ? (
          <Games code={room.code} revision={revision} onOpen={openGame} />
        ) : tab === "evenings" ? (
          <Evenings room={room} revision={revision} onOpen={openEvening} />
        ) : (
          !finale && <Tables room={room} revision={revision} span={tab} />
        )}
      </div>
    </div>
  );
}

/** A list stays, hidden, under the page that a row of it opens, so that going back finds one's place in it. */
function useOpener(page: number | undefined, setPage: (page: number) => void) {
  const opener = useRef<HTMLElement>();
  useEffect(() => {
    if (page === undefined) opener.current?.focus();
  }, [page]);
  return (wanted: number, row: HTMLElement) => {
    opener.current = row;
    setPage(wanted);
  };
}
