import type { Scene, Moment as SceneMoment } from "../api/generated/scene";
import { pieceArt } from "../board/art";
import { t } from "../i18n";
import { classes } from "../lib/style";
import { Dial } from "./Dial";
import { Face } from "./Who";
import { Words, word } from "./Words";

/** The room waits for one person: to come to the board, or to pick a side. */
export function Moment({ scene, moment }: { scene: Scene; moment: SceneMoment }) {
  const [first, second] = (moment.choices ?? []).map(({ side, worth }) => (
    <div key={side} class="tv-choice">
      <img src={pieceArt[side]} alt="" />
      <b>{t(`tv.side.${side}`)}</b>
      <p>{word(worth)}</p>
    </div>
  ));
  return (
    <section class={classes("tv-courtyard tv-moment", !first && "tv-call")}>
      <Face who={moment.who} />
      <Words as="h2" of={scene.title} />
      <div class={first ? "tv-choices" : "tv-bell"}>
        {first}
        {moment.clock && <Dial clock={moment.clock} />}
        {second}
      </div>
      <Words of={scene.detail} class="tv-detail" />
      <Words of={moment.warning} class="tv-warning" />
    </section>
  );
}
