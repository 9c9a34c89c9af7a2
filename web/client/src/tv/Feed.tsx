import { cheerMs, type Scene } from "../api/generated/scene";
import type { Snapshot } from "../api/protocol";
import { t } from "../i18n";
import { useTvVoice } from "../voice/tv";
import { Name } from "./Who";
import { Words } from "./Words";

/** The place for what passes. It covers nothing, and what it has no room for wraps out of sight. */
export function Feed({ scene, room }: { scene: Scene; room: Snapshot }) {
  const voice = useTvVoice(room);
  const cheers = (scene.cheers ?? []).map(({ number, kind, name }) => (
    <p key={number} class={`tv-cheer ${kind}`} style={{ animationDuration: `${cheerMs}ms` }}>
      <b>{t(`tv.react.${kind}`)}</b>
      <bdi>{name}</bdi>
    </p>
  ));
  return (
    <div class="tv-feed">
      {cheers.reverse()}
      {scene.speakers?.map((who) => (
        <p key={who.id} class="tv-chip speaker">
          <Name who={who} />
        </p>
      ))}
      {voice === "blocked" && <Words class="tv-news ask" of={{ code: "tv.pressToListen" }} />}
      <Words
        role="status"
        class={scene.news || voice === "on" ? "tv-news" : "visually-hidden"}
        of={scene.news ?? (voice === "on" ? { code: "tv.listening" } : undefined)}
      />
    </div>
  );
}
