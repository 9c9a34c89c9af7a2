import { t } from "../i18n";
import type { Cheer } from "./useFeed";

/** Reactions, newest first. They have a place in the bottom line, and so cover nothing. */
export function Cheers({ cheers }: { cheers: Cheer[] }) {
  const pills = cheers.map(({ id, kind, name }) => (
    <p key={id} class={`tv-cheer ${kind}`}>
      <b>{t(`tv.react.${kind}`)}</b>
      <bdi>{name}</bdi>
    </p>
  ));
  return <div class="tv-cheers">{pills.reverse()}</div>;
}
