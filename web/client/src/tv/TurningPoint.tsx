import type { Snapshot } from "../api/protocol";
import { pieceArt } from "../board/art";
import { Board } from "../board/Board";
import { t } from "../i18n";
import { moveNumber } from "../parts/moveNumber";

interface Props {
  review: NonNullable<Snapshot["review"]>;
}

function Diagram({ review: { position, played, better } }: Props) {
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

const whose = ({ ply, name }: Props["review"]) =>
  t("tv.turn.move", { number: moveNumber(ply), name: name || t("tv.computer") });
const howSure = ({ certain }: Props["review"]) => t(certain ? "tv.turn.certain" : "tv.turn.likely");

/** The move that lost a game and a better one, sent here by one of its players. */
export function TurningPoint({ review }: Props) {
  return (
    <>
      <section class="tv-left tv-card tv-turn">
        <img src={pieceArt[review.side]} alt={t(`tv.${review.side}`)} />
        <div class="tv-words">
          <h2>{t("tv.turn.title")}</h2>
          <p>{whose(review)}</p>
          <p class="dim">{howSure(review)}</p>
        </div>
        <div class="tv-turn-moves">
          <p class="tv-turn-move played">
            {t("tv.turn.played")} <b>{review.played}</b>
          </p>
          <p class="tv-turn-move better">
            {t("tv.turn.better")} <b>{review.better}</b>
          </p>
        </div>
      </section>
      <div class="tv-board">
        <Diagram review={review} />
      </div>
    </>
  );
}

/** The same at the side, when the next game needs the stage. */
export function SmallTurningPoint({ review }: Props) {
  return (
    <section class="tv-card tv-turn-small">
      <h2>{t("tv.turn.title")}</h2>
      <Diagram review={review} />
      <p>{whose(review)}</p>
      <p class="dim">{howSure(review)}</p>
    </section>
  );
}
