// The family's record: tables, past games and replays. The room page loads this when someone asks for it.
import { useEffect, useRef, useState } from "preact/hooks";
import type { Send, Snapshot } from "../api/protocol";
import { loadStrings, t } from "../i18n";
import { loadStyle } from "../lib/style";
import { Tabs } from "../parts/Tabs";
import { GamePage } from "./GamePage";
import { Games } from "./Games";
import css from "./record.css?url";
import { Tables } from "./Tables";

export const ready = () => Promise.all([loadStrings("record"), loadStyle(css)]);

interface Props {
  room: Snapshot;
  send: Send;
  /** Opens the game of this number, which has just ended, and asks where it turned. */
  justEnded?: number;
}

export function Record({ room, send, ...start }: Props) {
  // A side game that ended too early to count has no number.
  const [justEnded] = useState(start.justEnded || undefined);
  const [tab, setTab] = useState<"tonight" | "allTime" | "games">(justEnded ? "games" : "tonight");
  const [number, setNumber] = useState(justEnded);

  // The list stays, hidden, under a game's page, so that going back finds one's place in it.
  const opener = useRef<HTMLElement>();
  function open(wanted: number, row: HTMLElement) {
    opener.current = row;
    setNumber(wanted);
  }
  useEffect(() => {
    if (number === undefined) opener.current?.focus();
  }, [number]);

  // What the record holds changes only along with one of these.
  const strikes = room.notices.filter(({ code }) => code.endsWith("struck")).map(({ id }) => id);
  const people = room.players.map(({ name, face, points }) => [name, face, points]);
  const results = [room.game?.result, room.otherBoards.filter(({ ended }) => ended)];
  const revision = JSON.stringify([room.boot, room.evening, results, strikes, people]);

  const labels = {
    tonight: t("record.tab.tonight"),
    allTime: t("record.tab.allTime"),
    games: t("record.tab.games"),
  };
  return (
    <div class="record">
      {number !== undefined && (
        <GamePage
          key={number}
          {...{ room, send, revision, number }}
          askAtOnce={number === justEnded}
          onBack={() => setNumber(undefined)}
        />
      )}
      <div hidden={number !== undefined}>
        <Tabs labels={labels} chosen={tab} onChoose={setTab} />
        {tab === "games" ? (
          <Games code={room.code} revision={revision} onOpen={open} />
        ) : (
          <Tables room={room} revision={revision} span={tab} />
        )}
      </div>
    </div>
  );
}
