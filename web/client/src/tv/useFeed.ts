import { useEffect, useState } from "preact/hooks";
import { errorCode, get, roomUrl } from "../api/http";
import type { Advice, Reaction, Snapshot } from "../api/protocol";
import { follow } from "../api/stream";

export interface Cheer extends Reaction {
  id: number;
}

export interface Feed {
  room?: Snapshot;
  link: "connecting" | "live" | "lost" | "no_room";
  cheers: Cheer[];
  /** Each spectator's latest advice about the position on the board. */
  advice: Advice[];
  speaking: string[];
}

/** As long as tv-cheer in cheers.css. */
const cheerMs = 4000;
const mostCheers = 8;

function withSnapshot(feed: Feed, room: Snapshot): Feed {
  const sameRoom = feed.room?.code === room.code;
  const stands = ({ game, ply }: Advice) => room.advice && game === room.game?.id && ply === room.game.ply;
  return {
    ...feed,
    room,
    cheers: sameRoom ? feed.cheers : [],
    advice: room.phase === "playing" ? feed.advice.filter(stands) : [],
    speaking: sameRoom && room.mode === "door" ? feed.speaking : [],
  };
}

/** Watches one room, or with no code whichever room the box puts on the TV. It joins neither. */
export function useFeed(code: string | undefined): Feed {
  const [feed, setFeed] = useState<Feed>({ link: "connecting", cheers: [], advice: [], speaking: [] });

  useEffect(() => {
    let cheered = 0;
    const change = (changed: (old: Feed) => Partial<Feed>) => setFeed((old) => ({ ...old, ...changed(old) }));

    // A failed stream does not say why.
    async function diagnose() {
      const refusal = code && (await get(roomUrl(code)).then(() => "", errorCode));
      if (refusal === "no_room") change((old) => (old.link === "live" ? {} : { link: "no_room" }));
    }

    const stream = follow(code ? roomUrl(code, "/events?watch=1") : "/api/tv/events", {
      snapshot: (room) => setFeed((old) => withSnapshot(old, room)),
      connected: (ok) =>
        change((old) => ({ link: ok ? "live" : old.link === "live" ? "lost" : old.link, speaking: [] })),
      failed: diagnose,
      reaction(reaction) {
        const id = ++cheered;
        change((old) => ({ cheers: [...old.cheers, { ...reaction, id }].slice(-mostCheers) }));
        setTimeout(
          () => change((old) => ({ cheers: old.cheers.filter((cheer) => cheer.id !== id) })),
          cheerMs,
        );
      },
      advice: (advice) =>
        change((old) => ({
          advice: [...old.advice.filter(({ player }) => player !== advice.player), advice],
        })),
      speaking: (speaking) => change(() => ({ speaking })),
    });
    return stream.close;
  }, [code]);

  return feed;
}
