import { useEffect, useRef } from "preact/hooks";
import { hasString, t } from "../../i18n";
import type { Here } from "../context";
import { keepGameIn } from "../keptGames";
import { news } from "../messages";
import { goToRoom } from "../route";
import { useChange } from "./useChange";

/** Shows each of the room's notices once, and follows this phone's computer game when it moves. */
export function useNotices({ room, player, seated, queued }: Here): void {
  const seen = useRef({ boot: room.boot, id: 0 });

  useEffect(() => {
    if (seen.current.boot !== room.boot) seen.current = { boot: room.boot, id: 0 };
    for (const { id, code, player, name = "", detail = "" } of room.notices) {
      if (id <= seen.current.id) continue;
      seen.current.id = id;
      const ownArrival = player === room.you && code === "joined";
      if (hasString(`room.notice.${code}`) && !ownArrival)
        news.show(t(`room.notice.${code}`, { name, detail }));
    }
  }, [room]);

  // Not from the notice, which a locked phone misses.
  const ownRoom = player(room.you)?.ownRoom;
  useEffect(() => {
    if (ownRoom) keepGameIn(ownRoom);
  }, [ownRoom]);
  useChange(ownRoom, () => {
    const putAway = room.notices.some(({ code, detail }) => code === "game_kept" && detail === ownRoom);
    const guestNeedsPhone = seated.length + queued.length > 0;
    if (!ownRoom || putAway || guestNeedsPhone) return;
    goToRoom(ownRoom);
    news.show(t("room.followed"));
  });
}
