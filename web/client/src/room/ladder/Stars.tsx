// What a game against the computer adds to the seats and the board.
import star from "@art/rank.svg";
import type { Game, Level, Side } from "../../api/protocol";
import { pieceArt } from "../../board/art";
import { t } from "../../i18n";
import { classes } from "../../lib/style";
import { opponents } from "../../parts/opponents";
import { ownSide } from "./offer";

/** A star, or the faint place for one. */
export function Star({ won }: { won: boolean }) {
  return <img class={classes("ladder-star", !won && "unwon")} src={star} alt="" />;
}

/** The computer's face in its seat, with the piece that it plays. */
export function Opponent({ level, side }: { level: Level; side: Side }) {
  return (
    <>
      <img src={opponents[level]} alt="" data-opponent={level} />
      <img class="opponent-piece" src={pieceArt[side]} alt={t(`room.side.${side}`)} />
    </>
  );
}

export function ForStar() {
  return (
    <span class="badge for-star">
      <Star won />
      {t("ladder.forStar")}
    </span>
  );
}

/** It takes the place of the winner's medal. */
export function StarWon({ game }: { game: Game }) {
  const values = { side: t(`room.side.${ownSide(game)}`), name: t(`room.level.${game.level}`) };
  return (
    <div class="medal star-won">
      <Star won />
      <b>{t("room.result.star")}</b>
      <small>{t("ladder.beat", values)}</small>
    </div>
  );
}
