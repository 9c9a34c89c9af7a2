import type { Advice, Game, Snapshot } from "../api/protocol";
import { adviceArrows } from "../board/advice";
import { Board } from "../board/Board";
import { t } from "../i18n";
import { Dial } from "./Dial";
import { Outcome } from "./Outcome";
import { Seat } from "./Seat";

interface Props {
  room: Snapshot;
  game: Game;
  advice: Advice[];
  /** False while out of touch, when the clock would be a guess. */
  live: boolean;
}

/** The board, with the two players or the result beside it. */
export function Match({ room, game, advice, live }: Props) {
  const winner = game.result?.winner;
  return (
    <>
      {game.result ? (
        <Outcome room={room} game={game} result={game.result} />
      ) : (
        <div class="tv-left">
          <Seat room={room} game={game} side="bagh" />
          <div class="tv-between">
            {game.pause ? (
              <div class="tv-paused">
                <b>{t("tv.paused")}</b>
                {t(`tv.pause.${game.pause.reason}`)}
              </div>
            ) : room.clock && live ? (
              <Dial clock={room.clock} />
            ) : (
              <span class="tv-rosette" />
            )}
          </div>
          <Seat room={room} game={game} side="bakri" />
        </div>
      )}
      <div class="tv-board">
        <Board
          key={game.id}
          position={game.position}
          last={game.last ?? undefined}
          trapped={game.trapped}
          winner={winner === "draw" ? undefined : winner}
          arrows={adviceArrows(advice, game)}
        />
      </div>
    </>
  );
}
