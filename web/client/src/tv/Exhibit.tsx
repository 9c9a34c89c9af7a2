import type { Scene, Exhibit as SceneExhibit } from "../api/generated/scene";
import { pieceArt } from "../board/art";
import { Board } from "../board/Board";
import { classes } from "../lib/style";
import { PageDots, Tags } from "./People";
import { Faces } from "./Poster";
import { Words } from "./Words";

/** The lesson, the puzzle of the day or a replay: large, or in the lobby's place for people. */
export function Exhibit({ scene, exhibit }: { scene: Scene; exhibit: SceneExhibit }) {
  const { board, next, side, people, note } = exhibit;
  return (
    <div class={scene.lobby ? "tv-people" : "tv-moment tv-large"}>
      <section class={classes("tv-card tv-exhibit", people && "peopled")}>
        <div class="tv-shown">
          <Board
            key={board.game}
            position={board.position}
            last={board.last}
            trapped={board.trapped}
            arrows={next ? [{ move: next, tone: "good" }] : []}
          />
        </div>
        <div class="tv-told">
          <Words as="h2" of={exhibit.heading} />
          {side && <img src={pieceArt[side]} alt="" />}
          <Words of={exhibit.caption} class="tv-caption" />
          {people && <Words of={exhibit.credit} class="tv-credit" />}
          {people && (
            <div class="tv-credited">
              <Faces people={people} />
            </div>
          )}
          {note && <Words of={note} class="tv-where" />}
          <PageDots page={exhibit.page} />
        </div>
      </section>
      {scene.lobby && <Tags scene={scene} />}
    </div>
  );
}
