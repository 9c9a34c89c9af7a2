import type { Replay, Review } from "../api/protocol";
import { t } from "../i18n";
import { moveNumber } from "../parts/moveNumber";
import type { Answer } from "../parts/useAnswer";
import { Waiting } from "./Waiting";
import { nameOf } from "./words";

interface Props {
  game: Replay;
  review: Answer<Review>;
  asked: boolean;
  ply: number;
  onAsk(): void;
  onStep(ply: number): void;
}

function sentence(game: Replay, { turn, graph }: Review): string {
  if (!turn) return t("record.turn.none");
  // In a game that nobody won at the board, the turn is a win that was let go.
  const certain = graph[turn.ply + 1]?.score === 0 ? "slipped" : "certain";
  const culprit = { number: moveNumber(turn.ply), name: nameOf(game[turn.side]) };
  return t(`record.turn.${turn.certain ? certain : "likely"}`, culprit);
}

/** "Where it turned": the move that lost the game. */
export function Turned({ game, review, asked, ply, onAsk, onStep }: Props) {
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
    <section class="record-card turned">
      <h2>{t("record.turn.title")}</h2>
      <p role="status">{sentence(game, review.value)}</p>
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
