import { defaultMoveSeconds, type Game, type Snapshot } from "../api/protocol";
import { hasString, t } from "../i18n";
import { useTvVoice } from "../voice/tv";
import { Cheers } from "./Cheers";
import { Name } from "./Name";
import type { Feed } from "./useFeed";

const quietLimit = 120;
const quietWarning = 20;

function trouble(room: Snapshot, lost: boolean): string | undefined {
  if (lost) return t("tv.offline");
  if (!room.saved) return t("tv.notSaved");
  // This one stands for a long time, so it makes way for the news of a game that is moving.
  const moving = room.phase === "playing" && !room.game?.pause;
  return room.site.recovered && !moving ? t(`tv.recovered.${room.site.recovered}`) : undefined;
}

function aboutGame(game: Game): string | undefined {
  if (game.passed) return t("tv.passed");
  if (game.repetitions === 2) return t("tv.repeated");
  const left = quietLimit - game.quietMoves;
  if (left <= quietWarning) return t("tv.quiet", { count: left });
  return game.lastByBox ? t("tv.byBox") : undefined;
}

function news(room: Snapshot): string | undefined {
  const [claim] = room.claims;
  if (claim) return t("tv.claim", { name: claim.name });
  const notice = room.notices.filter(({ code }) => hasString(`tv.notice.${code}`)).pop();
  const playing = room.phase === "playing" ? room.game : null;
  if (playing && (playing.passed || !notice)) return aboutGame(playing);
  if (!notice) return room.phase === "result" && room.queue.length === 0 ? t("tv.playAgain") : undefined;
  return t(`tv.notice.${notice.code}`, { name: notice.name ?? "", detail: notice.detail ?? "" });
}

/** The line along the bottom: trouble or news, reactions, who is speaking, and what is unusual in this room. */
export function Ticker({ room, feed: { link, cheers, speaking } }: { room: Snapshot; feed: Feed }) {
  const voice = useTvVoice(room);
  const warning = trouble(room, link !== "live");
  const seconds = room.moveSeconds;
  const settings = [
    !room.home && t("tv.room", { code: room.code }),
    seconds !== defaultMoveSeconds && (seconds === 0 ? t("tv.noClock") : t("tv.relaxed", { seconds })),
    room.mode === "door" &&
      t(voice === "blocked" ? "tv.pressToListen" : voice === "on" ? "tv.listening" : "tv.door"),
  ];
  return (
    <div class="tv-ticker">
      <p class={warning ? "tv-news trouble" : "tv-news"} role="status">
        {warning ?? news(room)}
      </p>
      <Cheers cheers={cheers} />
      {speaking.slice(0, 3).map((id) => (
        <p key={id} class="tv-chip speaker">
          <Name room={room} id={id} />
        </p>
      ))}
      <div class="tv-settings">
        {settings.filter(Boolean).map((text) => (
          <p key={text} class="tv-chip">
            {text}
          </p>
        ))}
      </div>
    </div>
  );
}
