import crown from "@art/crown.svg";
import rangoli from "@art/rangoli.svg";
import faces from "@faces";
import type { Who } from "../api/generated/scene";
import { t } from "../i18n";
import { classes } from "../lib/style";
import { word } from "./Words";

/** Someone's face, 1em across, with their crown if they have one. */
export function Face({ who }: { who: Who }) {
  return (
    <span class={classes("tv-face", who.away && "away")}>
      <img src={faces[(who.face ?? 0) - 1] ?? rangoli} alt="" />
      {who.crowned && <img class="tv-crown" src={crown} alt={t("tv.champion")} />}
    </span>
  );
}

/** Someone's face and name on one line, and whether they are away or speaking. */
export function Name({ who }: { who: Who }) {
  return (
    <span class={classes("tv-name", who.away && "away")}>
      <Face who={who} />
      <bdi>{word(who.name)}</bdi>
      {who.away && <span class="tv-moon" role="img" aria-label={t("tv.away")} />}
      {who.speaking && <Voice />}
    </span>
  );
}

export function Voice() {
  return (
    <span class="tv-voice" role="img" aria-label={t("tv.speaking")}>
      <span />
      <span />
      <span />
    </span>
  );
}
