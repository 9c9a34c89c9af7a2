import { useEffect } from "preact/hooks";
import type { Snapshot } from "../api/protocol";
import { isLanguage, setLanguage, t, useLanguage } from "../i18n";
import { classes } from "../lib/style";
import { Invitation } from "./Invitation";
import { Lobby, Logo } from "./Lobby";
import { Match } from "./Match";
import { Calling, Picking } from "./Moments";
import { Speaking } from "./Name";
import { Points } from "./Points";
import { Queue } from "./Queue";
import { Ticker } from "./Ticker";
import { SmallTurningPoint, TurningPoint } from "./TurningPoint";
import { type Feed, useFeed } from "./useFeed";
import { useSounds } from "./useSounds";

interface Props {
  code: string | undefined;
  /** The address names a language, so the box's is not followed. */
  ownLanguage: boolean;
}

export function Tv({ code, ownLanguage }: Props) {
  const language = useLanguage();
  const feed = useFeed(code);
  const { room, link } = feed;
  useSounds(room);

  const wanted = ownLanguage ? undefined : room?.site.language;
  useEffect(() => {
    // If the strings do not arrive, the next snapshot tries again.
    if (isLanguage(wanted) && wanted !== language) setLanguage(wanted, false).catch(() => undefined);
  }, [wanted, language, room]);
  useEffect(() => {
    document.title = t("tv.title");
  }, [language]);

  if (!room || link === "no_room") {
    return (
      <main class="tv tv-alone">
        <Logo />
        <p role="status">
          {link === "no_room"
            ? t("tv.noRoom", { code: code ?? "", address: `${location.host}/tv` })
            : t("tv.connecting")}
        </p>
      </main>
    );
  }

  const lobby = room.phase === "waiting" && !room.call && !room.review;
  return (
    <Speaking.Provider value={feed.speaking}>
      <main class={classes("tv", lobby && "tv-idle")} data-phase={room.phase} data-room={room.code}>
        {!lobby && <h1 class="visually-hidden">{t("tv.title")}</h1>}
        <div class="tv-stage">{lobby ? <Lobby room={room} /> : <Scene room={room} feed={feed} />}</div>
        <div class={classes("tv-side", lobby && room.players.length === 0 && "empty")}>
          {!lobby && <Invitation room={room} />}
          {room.review && stageIsTaken(room) ? (
            <SmallTurningPoint review={room.review} />
          ) : (
            <div class="tv-people">
              <Queue room={room} />
              {room.players.length > 0 && <Points room={room} />}
            </div>
          )}
        </div>
        <Ticker room={room} feed={feed} />
      </main>
    </Speaking.Provider>
  );
}

/** Whatever people must act on against a clock comes before a look back. */
function stageIsTaken({ call, phase }: Snapshot): boolean {
  return call !== null || phase === "picking" || phase === "playing";
}

/** What fills the stage. A game in progress gives way to nothing. */
function Scene({ room, feed }: { room: Snapshot; feed: Feed }) {
  if (room.review && !stageIsTaken(room)) return <TurningPoint review={room.review} />;
  if (room.call && room.phase !== "playing") return <Calling room={room} call={room.call} />;
  if (room.game)
    return <Match room={room} game={room.game} advice={feed.advice} live={feed.link === "live"} />;
  return <Picking room={room} />;
}
