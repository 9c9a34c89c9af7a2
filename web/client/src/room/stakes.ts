// What it would cost the people on a phone if it left the room now.
import { t } from "../i18n";
import type { Here } from "./context";

export interface Stakes {
  /** The game between people that would be given up. One against the computer is kept. */
  game?: string;
  words: string;
  /** Changes when the words would no longer be the whole truth. */
  key: string;
}

export function stakes({ room, live, playing, seated, queued, briefName }: Here): Stakes | undefined {
  const game = live && !live.level && playing.length > 0 ? live : undefined;
  const placed = [...(room.phase === "picking" ? seated : []), ...queued];
  const sentences = placed.map((id) =>
    id === room.you ? t("room.stake.place.yours") : t("room.stake.place", { name: briefName(id) }),
  );
  if (game) {
    const [id = ""] = playing;
    const names = { name: briefName(id), other: briefName(id === game.bagh ? game.bakri : game.bagh) };
    sentences.unshift(t(id === room.you ? "room.stake.game.yours" : "room.stake.game", names));
  }
  if (sentences.length === 0) return undefined;
  const key = [game?.id, queued, room.phase === "picking" && seated.length].join(" ");
  return { game: game?.id, words: sentences.join(" "), key };
}
