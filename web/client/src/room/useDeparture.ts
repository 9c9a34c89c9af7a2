import { useContext, useLayoutEffect } from "preact/hooks";
import { t } from "../i18n";
import { HereContext } from "./context";
import { beforeLeaving, openSheet } from "./route";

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

/** Has the phone's Back button ask too, when it leads to another room. */
export function useDepartureByBack(inLine: boolean): void {
  const depart = useDeparture();
  useLayoutEffect(() => {
    beforeLeaving.set(inLine ? depart : undefined);
    return () => beforeLeaving.set(undefined);
  });
}
