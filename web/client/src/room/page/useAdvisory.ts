import { t } from "../../i18n";
import { useObservable } from "../../lib/observable";
import type { Here } from "../context";
import { settings } from "../settings";
import type { Question } from "./questions";

/** What a phone must be told once, until it says OK. `mayLock` says that its screen cannot be kept on. */
export function useAdvisory({ room: { boot, site } }: Here, mayLock: boolean): Question | undefined {
  const toldAboutLock = useObservable(settings.toldAboutLock);
  const toldInBoot = useObservable(settings.toldAboutRecovery);
  const tell = (id: string, ok: () => void): Question => ({ id, text: t(id), yes: [t("room.ok"), ok] });
  if (site.recovered && toldInBoot !== boot)
    return tell(`room.recovered.${site.recovered}`, () => settings.toldAboutRecovery.set(boot));
  return mayLock && !toldAboutLock ? tell("room.lock", () => settings.toldAboutLock.set(true)) : undefined;
}
