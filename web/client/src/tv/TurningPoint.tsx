import type { Review, Scene } from "../api/generated/scene";
import { pieceArt } from "../board/art";
import { Board } from "../board/Board";
import { t } from "../i18n";
import { Headline } from "./Game";
import { Words } from "./Words";

function Diagram({ review: { position, played, better } }: { review: Review }) {
  return (
    <Board
      position={position}
      labels
      arrows={[
        { move: played, tone: "bad" },
        { move: better, tone: "good" },
      ]}
    />
  );
}

/** The move that lost a game and a better one, in the places of a game's board and seats. */
export function TurningPoint({ scene, review }: { scene: Scene; review: Review }) {
  return (
    <div class="tv-stage tv-turn">
      <Headline scene={scene} />
      <p class="tv-card tv-seat bagh played">
        {t("tv.turn.played")} <b>{review.played}</b>
      </p>
      <p class="tv-card tv-seat bakri better">
        {t("tv.turn.better")} <b>{review.better}</b>
      </p>
      <div class="tv-clock">
        <img src={pieceArt[review.side]} alt={t(`tv.side.${review.side}`)} />
      </div>
      <div class="tv-board">
        <Diagram review={review} />
      </div>
    </div>
  );
}

/** The same in the place of the points, when the next game needs the stage. */
export function SmallTurningPoint({ review }: { review: Review }) {
  return (
    <section class="tv-people tv-card tv-turn-small">
      <div>
        <Diagram review={review} />
      </div>
      <div>
        <Words as="h2" of={{ code: "tv.turn.title" }} />
        <Words of={review.whose} />
        <Words class="played" of={{ text: `${t("tv.turn.played")}: ${review.played}` }} />
        <Words class="better" of={{ text: `${t("tv.turn.better")}: ${review.better}` }} />
        <Words class="dim" of={review.certainty} />
      </div>
    </section>
  );
}
