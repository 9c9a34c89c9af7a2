import crown from "@art/crown.svg";
import type { Game, Result, Side, Snapshot } from "../api/protocol";
import { pieceArt } from "../board/art";
import { opponent } from "../board/notation";
import { t } from "../i18n";
import { classes } from "../lib/style";
import { fit, nameOf, Streak } from "./Name";

interface Props {
  room: Snapshot;
  game: Game;
  result: Result;
}

const petals = Array.from({ length: 28 }, (_, i) => ({
  left: `${(i * 37) % 100}%`,
  animationDelay: `${((i * 13) % 20) / 10}s`,
  animationDuration: `${2.6 + ((i * 5) % 7) / 4}s`,
}));

/** Who won, why, and what each side earned. */
export function Outcome({ room, game, result }: Props) {
  const winner = result.winner === "draw" ? undefined : result.winner;
  const sides: Side[] = winner ? [winner, opponent(winner)] : ["bagh", "bakri"];
  const [first = "", second = ""] = sides.map((side) => nameOf(room, game[side]));
  const champion = winner && game[winner] === room.holder && room.streak > 1;
  return (
    <section class={classes("tv-left tv-card tv-outcome", winner && "won")}>
      <div class={classes("tv-trophy", fit(first) || fit(second) ? "small" : champion && "medium")}>
        {winner && <img class="tv-trophy-crown" src={crown} alt="" />}
        {(winner ? [winner] : sides).map((side) => (
          <img key={side} src={pieceArt[side]} alt="" />
        ))}
      </div>
      <div class="tv-words">
        <h2 class={winner && fit(first)}>{winner ? t("tv.wins", { name: first }) : t("tv.drawn")}</h2>
        {champion && (
          <p class="tv-run">
            <Streak room={room} id={room.holder} />
          </p>
        )}
        <p>{t(`tv.reason.${result.reason}`, { name: second })}</p>
        {result.struck && <p class="tv-warning">{t("tv.struck")}</p>}
      </div>
      {!game.level && !result.struck && (
        <ul class="tv-earned">
          {sides.map((side, i) => (
            <li key={side}>
              <img src={pieceArt[side]} alt={t(`tv.${side}`)} />
              <bdi>{i === 0 ? first : second}</bdi>
              <b>+{result.points[side]}</b>
            </li>
          ))}
        </ul>
      )}
      {winner && (
        <div class="tv-petals" aria-hidden="true">
          {petals.map((style) => (
            <span key={style.left} style={style} />
          ))}
        </div>
      )}
    </section>
  );
}
