import { useContext } from "preact/hooks";
import { t } from "../i18n";
import { HereContext } from "./context";
import { openSheet } from "./route";

/**
 * Runs what takes this phone to another room. If any of its players is in line it asks first, and takes
 * them out: everyone would wait while they were called in vain.
 */
export function useDeparture() {
  // The first screen has no room yet.
  const here = useContext(HereContext);
  return (go: () => unknown): unknown => {
    if (!here?.queued.length) return go();
    return openSheet({
      name: "confirm",
      title: t("room.depart.title"),
      detail: t("room.depart.detail"),
      action: t("room.depart"),
      async act() {
        for (const id of here.queued) await here.session.perform(here.from(id, { type: "unqueue" }));
        await go();
      },
    });
  };
}
