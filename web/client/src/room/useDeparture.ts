import { useContext, useLayoutEffect } from "preact/hooks";
import { t } from "../i18n";
import { type Here, HereContext } from "./context";
import { guardBack, openSheet } from "./route";
import { stakes } from "./stakes";

/** Gives up what this phone holds now, so that nobody waits in vain for it to come back. */
async function giveUp({ session, from, live, playing, seated, queued, room, ask }: Here, game?: string) {
  if (ask) await session.perform(from(ask.from, { type: "cancelAsk" }));
  for (const id of queued) await session.perform(from(id, { type: "unqueue" }));
  const standing = game ? playing.slice(0, 1) : room.phase === "picking" ? seated : [];
  for (const id of standing) await session.perform(from(id, { type: "stand", game: live?.id }));
}

/** Runs what takes this phone out of the room. If that costs anyone a game or a place, it asks first. */
export function useDeparture() {
  // The first screen has no room yet.
  const here = useContext(HereContext);
  return (go: () => unknown): unknown => {
    const asked = here && stakes(here);
    if (!asked) return go();
    const cost = asked.game ? "game" : "line";
    return openSheet({
      name: "confirm",
      title: t(`room.depart.${cost}.title`),
      detail: asked.words,
      action: t(`room.depart.${cost}`),
      stands: (now) => stakes(now)?.key === asked.key,
      async act() {
        await giveUp(here, asked.game);
        await go();
      },
    });
  };
}

/** Has the phone's Back button ask too. */
export function useDepartureByBack(here: Here): void {
  const depart = useDeparture();
  useLayoutEffect(() => guardBack(stakes(here) && depart));
}
