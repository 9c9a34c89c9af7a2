import faces from "@faces";
import type { Who } from "../api/generated/scene";
import { t } from "../i18n";
import { classes } from "../lib/style";
import { opponents } from "../parts/opponents";
import { emblems } from "./art";
import { word } from "./Words";

/** Someone's face, 1em across, with their star or crown if they have one. */
export function Face({ who }: { who: Who }) {
  const drawn = who.level ? opponents[who.level] : who.emblem && emblems[who.emblem];
  return (
    <span class={classes("tv-face", who.away && "away")}>
      <img src={drawn ?? faces[(who.face ?? 0) - 1] ?? emblems.rangoli} alt="" />
      {who.little && <img class="tv-star" src={emblems.star} alt={t("tv.little")} />}
      {who.crowned && <img class="tv-crown" src={emblems.crown} alt={t("tv.champion")} />}
    </span>
  );
}

/** Someone's face and name on one line, and whether they are away or speaking. */
export function Name({ who }: { who: Who }) {
  return (
    <span class={classes("tv-name", who.away && "away")}>
      <Face who={who} />
      <bdi>
        <Rank who={who} />
        {word(who.name)}
      </bdi>
      {who.away && <span class="tv-moon" role="img" aria-label={t("tv.away")} />}
      {who.speaking && <Voice />}
    </span>
  );
}

export function Rank({ who: { rank } }: { who: Who }) {
  if (!rank) return null;
  return (
    <span class="tv-ladder-rank" role="img" aria-label={t("tv.rank", { rank })}>
      {rank}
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
