import { useEffect, useRef } from "preact/hooks";
import type { Replay, Review } from "../api/protocol";
import { t } from "../i18n";
import type { Answer } from "../parts/useAnswer";
import { Waiting } from "./Waiting";
import { whatDecided } from "./words";

interface Props {
  game: Replay;
  review: Answer<Review>;
  asked: boolean;
  ply: number;
  onAsk(): void;
  onStep(ply: number): void;
}

/** "Where it turned": the move that lost the game. */
export function Turned({ game, review, asked, ply, onAsk, onStep }: Props) {
  // With no move to show on the board above, these words are the whole answer.
  const card = useRef<HTMLElement>(null);
  useEffect(() => {
    if (review.value && !review.value.turn) card.current?.scrollIntoView({ block: "nearest" });
  }, [review.value]);

  if (!asked) {
    return (
      <button type="button" class="button primary wide" onClick={onAsk}>
        {t("record.ask")}
      </button>
    );
  }
  if (!review.value) return <Waiting answer={review} text={t("record.thinking")} />;

  const { turn } = review.value;
  return (
    <section ref={card} class="record-card turned">
      <h2>{t("record.turn.title")}</h2>
      <p role="status">{whatDecided(game, review.value)}</p>
      {turn && ply !== turn.ply && (
        <div class="part-buttons">
          <button type="button" class="button" onClick={() => onStep(turn.ply)}>
            {t("record.turn.show")}
          </button>
        </div>
      )}
    </section>
  );
}
