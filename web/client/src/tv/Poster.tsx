import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import type { Award, Group, Scene, Poster as ScenePoster, Step, Who } from "../api/generated/scene";
import { pieceArt } from "../board/art";
import { Board } from "../board/Board";
import { t } from "../i18n";
import { classes } from "../lib/style";
import { emblems } from "./art";
import { Dial } from "./Dial";
import { Petals } from "./Game";
import { PageDots, Standing } from "./People";
import { Face, Name } from "./Who";
import { Layout, Words, word } from "./Words";

/** People under a title: the teams, a cup's table, its champion, or a page of the finale. */
export function Poster({ scene, poster }: { scene: Scene; poster: ScenePoster }) {
  const emblem = poster.emblem && <img src={emblems[poster.emblem]} alt="" />;
  const { table: rows, board } = poster;
  return (
    <section class="tv-courtyard tv-moment tv-poster">
      <header>
        <div class="tv-flank">{emblem}</div>
        <div class="tv-heading">
          <Words as="h2" of={scene.title} />
          {scene.detail && <Words of={scene.detail} class="tv-detail" />}
        </div>
        <div class="tv-flank">{poster.clock ? <Dial clock={poster.clock} /> : emblem}</div>
      </header>
      <div class={classes("tv-body", poster.awards && "tv-awards", board && "tv-with-board")}>
        {poster.groups?.map((group) => (
          <Together key={group.side} group={group} />
        ))}
        {board && (
          <div class="tv-best">
            <Board position={board.position} trapped={board.trapped} />
          </div>
        )}
        {poster.podium?.map((step) => (
          <Place key={step.place} step={step} />
        ))}
        {poster.awards?.map((award) => (
          <Honour key={award.who.id} award={award} />
        ))}
        {rows && (
          <div class={classes("tv-points tv-table", rows.length > 7 && "long")}>
            <ol>
              {rows.map((row) => (
                <Standing key={row.who.id} row={row} />
              ))}
            </ol>
          </div>
        )}
        {poster.festive && <Petals />}
      </div>
      {poster.call && <Words of={poster.call} class="tv-summons lit" />}
      {poster.note && <Words of={poster.note} class="tv-footnote" />}
      <PageDots page={poster.page} />
    </section>
  );
}

function Together({ group: { side, team, people = [], prize, lit } }: { group: Group }) {
  const flank = prize && <img class="tv-prize" src={emblems[prize]} alt="" />;
  return (
    <div class={classes("tv-group", side, prize && "prized")}>
      {side && (
        <div class={classes("tv-group-head", lit && "lit")}>
          {team && <Face who={team} />}
          <div>
            <Words as="h2" of={team?.name ?? { code: `tv.side.${side}` }} />
            {team && <p>{t(`tv.side.${side}`)}</p>}
          </div>
          <img src={pieceArt[side]} alt="" />
        </div>
      )}
      {flank}
      <Faces people={people} />
      {flank}
    </div>
  );
}

function Place({ step }: { step: Step }) {
  return (
    <div class={`tv-step place-${step.place}`}>
      <Faces people={step.people} />
      <p>
        <b>{step.place}</b>
        {word(step.points)}
      </p>
    </div>
  );
}

function Honour({ award }: { award: Award }) {
  return (
    <div class="tv-award">
      <Name who={award.who} />
      <div>
        <Words as="h2" of={award.title} />
        <Words of={award.why} />
      </div>
    </div>
  );
}

/** A face with its name is 1em wide, and this tall. */
const faceShape = 0.85;

/** Each face over its name, in whichever rows make them largest. */
export function Faces({ people }: { people: Who[] }) {
  useContext(Layout);
  const place = useRef<HTMLDivElement>(null);
  // Whatever comes and goes around it may have changed its size, so it is measured at every scene and layout.
  useLayoutEffect(() => {
    const box = place.current;
    if (!box) return;
    const widths = people.map((_, i) =>
      Math.min(box.clientWidth / Math.ceil(people.length / (i + 1)), box.clientHeight / (i + 1) / faceShape),
    );
    box.style.fontSize = `${Math.floor(Math.max(1, ...widths)) - 1}px`;
  });
  return (
    <div class="tv-faces" ref={place}>
      <ul>
        {people.map((who) => (
          <li key={who.id}>
            <Face who={who} />
            <bdi>{word(who.name)}</bdi>
          </li>
        ))}
      </ul>
    </div>
  );
}
