// The room's voice on the TV page. Keep within Chromium 53.
import { useEffect, useState } from "preact/hooks";
import type { Snapshot } from "../api/protocol";
import { openLink } from "./link";
import { supported } from "./peer";
import { openSpeaker } from "./speaker";

/** "blocked" means that the browser wants a key press or a click before it plays sound. */
export type TvVoice = "off" | "connecting" | "on" | "blocked";

type Room = Pick<Snapshot, "code" | "boot" | "mode" | "tvVoice">;

/** Listens for as long as the room is in Duur mode and its host lets TVs listen. */
export function useTvVoice(room: Room | null | undefined): TvVoice {
  const code = room?.mode === "door" && room.tvVoice && supported() ? room.code : undefined;
  const [on, setOn] = useState(false);
  const [blocked, setBlocked] = useState(false);

  useEffect(() => {
    if (!code) return;
    const speaker = openSpeaker(setBlocked);
    const link = openLink({
      code,
      asTv: true,
      onStream: speaker.play,
      onState: (state) => setOn(state === "on"),
    });
    return () => {
      link.close();
      speaker.close();
    };
  }, [code, room?.boot]);

  if (!code) return "off";
  if (blocked) return "blocked";
  return on ? "on" : "connecting";
}
