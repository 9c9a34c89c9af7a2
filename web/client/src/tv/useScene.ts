import { useEffect, useState } from "preact/hooks";
import type { Scene } from "../api/generated/scene";
import { errorCode, get, roomUrl } from "../api/http";
import type { Snapshot } from "../api/protocol";
import { follow } from "../api/stream";
import { playOnTv } from "../sound/tv";
import { patched } from "./patch";
import { listenToRemote } from "./remote";

interface Watched {
  /** For the way in and for voice. All else that shows is in the scene. */
  room?: Snapshot;
  scene?: Scene;
  /** performance.now() when the scene came, which is when its clocks were read. */
  sceneAt: number;
  link: "connecting" | "live" | "lost" | "no_room";
}

/** What the page brings to the choice of its language. */
export interface Tongue {
  /** The one in the page's address, which neither the host nor the owner changes. */
  fixed: string | undefined;
  /** The browser's. */
  fallback: string;
}

/** Watches one room, or with no code whichever room the box puts on the TV. It joins neither. */
export function useScene(code: string | undefined, { fixed, fallback }: Tongue): Watched {
  const [watched, setWatched] = useState<Watched>({ link: "connecting", sceneAt: 0 });

  useEffect(() => {
    let scene: Scene | undefined;
    let screen = "";
    const change = (changed: (old: Watched) => Partial<Watched>) =>
      setWatched((old) => ({ ...old, ...changed(old) }));

    // A failed stream does not say why.
    async function diagnose() {
      const refusal = code && (await get(roomUrl(code)).then(() => "", errorCode));
      if (refusal === "no_room") change((old) => (old.link === "live" ? {} : { link: "no_room" }));
    }

    // Each connection is a new TV to the box, so it is told again what the remote has chosen.
    function address() {
      screen = crypto.getRandomValues(new Uint32Array(3)).join("-");
      const own = scene?.ownLanguage ? scene.language : (fixed ?? "");
      const tongue = `lang=${own}&fixed=${fixed ? 1 : ""}&fallback=${fallback}`;
      return `/api/tv/events?scene=1&screen=${screen}&${tongue}${code ? `&room=${code}` : ""}`;
    }

    const stream = follow(address, {
      snapshot: (room) => change(() => ({ room })),
      connected: (ok) => change((old) => ({ link: ok ? "live" : old.link === "live" ? "lost" : old.link })),
      failed: diagnose,
      scene(data) {
        const message = data as { scene?: Scene; patch?: unknown };
        const next = message.scene ?? (patched(scene, message.patch) as Scene);
        if (next.cue.number !== scene?.cue.number) playOnTv(next);
        scene = next;
        change(() => ({ scene: next, sceneAt: performance.now() }));
      },
    });
    const putDown = listenToRemote({ screen: () => screen, browsing: () => scene?.browsing === true });
    return () => {
      putDown();
      stream.close();
    };
  }, [code, fixed, fallback]);

  return watched;
}
