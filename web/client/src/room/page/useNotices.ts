import { useEffect, useRef } from "preact/hooks";
import { hasString, t } from "../../i18n";
import type { Here } from "../context";
import { news } from "../messages";

/** Shows each of the room's notices once. */
export function useNotices({ room, onMain, nameOf }: Here): void {
  const seen = useRef({ boot: room.boot, id: 0 });

  useEffect(() => {
    if (seen.current.boot !== room.boot) seen.current = { boot: room.boot, id: 0 };
    for (const { id, code, player, name = "", detail = "" } of room.notices) {
      if (id <= seen.current.id) continue;
      seen.current.id = id;
      const otherBoard = !onMain && code === "timed_out";
      // What came before their own arrival is no news to a newcomer.
      if (player === room.you && code === "joined") news.clear();
      else if (hasString(`room.notice.${code}`) && !otherBoard)
        news.show(t(`room.notice.${code}`, { name: name || nameOf(player ?? ""), detail }));
    }
  }, [room, onMain]);
}
