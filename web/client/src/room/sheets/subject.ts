import type { Here } from "../context";
import type { OpenSheet } from "../route";

/** Whether what a sheet is about is still there. If not, the sheet closes. */
export function hasSubject(open: OpenSheet, here: Here): boolean {
  if ("player" in open) return here.player(open.player) !== undefined;
  switch (open.name) {
    case "confirm":
      return open.stands?.(here) ?? true;
    case "host":
    case "tv":
    case "formats":
    case "merge":
      return here.isHost;
    case "lineup":
      return Boolean(here.room.teams ?? here.room.cup);
    case "kept":
      return Boolean(here.room.kept);
    default:
      return true;
  }
}
