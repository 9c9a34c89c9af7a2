import { Board } from "../../board/Board";
import { t } from "../../i18n";
import { moveNumber } from "../../parts/moveNumber";
import { useHere } from "../context";
import { useKeptGames } from "../keptGames";
import { goToRoom } from "../route";
import { useDeparture } from "../useDeparture";

/** This phone's unfinished games against the computer, each with a picture of its board. */
export function Kept() {
  const games = useKeptGames(useHere().room.code);
  const depart = useDeparture();
  return (
    <div class="rows">
      {games.map(({ code, game, side }) => (
        <button key={code} type="button" class="row" onClick={() => depart(() => goToRoom(code))}>
          <div class="thumbnail" aria-hidden="true">
            <Board position={game.position} />
          </div>
          <span>
            <b>{t(`room.level.${game.level}`)}</b>
            <small>
              {t("room.kept.detail", { side: t(`room.side.${side}`), move: moveNumber(game.ply) })}
            </small>
          </span>
        </button>
      ))}
    </div>
  );
}
