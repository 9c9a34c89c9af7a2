import { t } from "../i18n";
import type { WifiStatus } from "./api";

/** How the last try at a network went. The phone was away meanwhile, so this is how it learns. */
export function Attempt({ wifi: { attempt } }: { wifi: WifiStatus }) {
  if (!attempt || attempt.outcome === "joined") return null;
  return (
    <p class={attempt.outcome === "trying" ? "note" : "note bad"} role="status">
      {t(`owner.attempt.${attempt.outcome}`, { network: attempt.network })}
    </p>
  );
}
