import { useSeconds } from "../api/clock";
import { computerId, type Game, type Side, type Snapshot } from "../api/protocol";
import { pieceArt } from "../board/art";
import { parsePosition } from "../board/notation";
import { t } from "../i18n";
import { classes } from "../lib/style";
import { fit, nameOf, playerOf, Streak, Voice } from "./Name";

interface Props {
  room: Snapshot;
  game: Game;
  side: Side;
}

const goatsToWin = 5;
const tigers = 4;

/** One player: who they are, how they stand, and whether it is their turn. */
export function Seat({ room, game, side }: Props) {
  const id = game[side];
  const name = nameOf(room, id);
  const { inHand, captured } = parsePosition(game.position);
  const toMove = game.turn === side && !game.pause;
  const trouble = useTrouble({ room, game, side });
  const task =
    id === computerId ? "tv.thinking" : side === "bakri" && inHand > 0 ? "tv.toPlace" : "tv.toMove";

  return (
    <section class={classes("tv-card tv-seat", side, toMove && "to-move")}>
      <div class="tv-seat-head">
        <img src={pieceArt[side]} alt="" />
        <div>
          <p class="tv-seat-side">
            {t(`tv.${side}`)} <Voice id={id} />
          </p>
          <Streak room={room} id={id} />
        </div>
      </div>
      <h2 class={fit(name)}>
        <bdi>{name}</bdi>
      </h2>
      <p class="tv-count">
        {side === "bagh" ? (
          <>
            {t("tv.caught")} <Tally of="bakri" count={captured} slots={goatsToWin} />
          </>
        ) : inHand > 0 ? (
          <>
            {t("tv.inHand")} <b>{inHand}</b>
          </>
        ) : (
          <>
            {t("tv.trapped")} <Tally of="bagh" count={game.trapped.length} slots={tigers} />
          </>
        )}
      </p>
      <p class={classes("tv-status", trouble && "trouble")}>{trouble || (toMove && t(task))}</p>
    </section>
  );
}

function Tally({ of, count, slots }: { of: Side; count: number; slots: number }) {
  return (
    <span class="tv-tally" role="img" aria-label={`${count} / ${slots}`}>
      {Array.from({ length: slots }, (_, i) =>
        i < count ? <img key={i} src={pieceArt[of]} alt="" /> : <span key={i} />,
      )}
    </span>
  );
}

/** The most pressing thing to know about a player, if there is one. */
function useTrouble({ room, game, side }: Props): string {
  const player = playerOf(room, game[side]);
  const held = useSeconds(player?.hold);
  if (player?.micSetup) return t("tv.micSetup");
  if (held !== undefined && !game.pause) return t("tv.held", { seconds: held });
  if (player?.present === false) return t("tv.away");
  if (game.drawOffer === side) return t("tv.offersDraw");
  if (game.pauseRequest === side) return t("tv.asksPause");
  return game.timeouts[side] > 0 ? t("tv.timeouts", { count: game.timeouts[side] }) : "";
}
