import crown from "@art/crown.svg";
import rangoli from "@art/rangoli.svg";
import type { Arrow, Scene, Game as SceneGame } from "../api/generated/scene";
import type { Side } from "../api/protocol";
import { pieceArt } from "../board/art";
import { Board } from "../board/Board";
import { centre } from "../board/geometry";
import { parseMove, parsePosition } from "../board/notation";
import { t } from "../i18n";
import { classes } from "../lib/style";
import { Dial } from "./Dial";
import { Seat } from "./Seat";
import { Words } from "./Words";

interface Props {
  scene: Scene;
  game: SceneGame;
  /** False while out of touch, when the clock would be a guess. */
  live: boolean;
}

/** The large board, under its headline and with its two players. */
export function Game({ scene, game, live }: Props) {
  const { board, arrows = [] } = game;
  const toMove = board.over || game.paused ? undefined : parsePosition(board.position).turn;
  return (
    <div class="tv-stage">
      <Headline scene={scene} side={toMove} result={board.over} />
      <Seat seat={game.seats.bagh} side="bagh" />
      <div class="tv-clock">
        {board.won ? (
          <div class="tv-trophy">
            <img src={pieceArt[board.won]} alt="" />
            <img src={crown} alt="" />
          </div>
        ) : game.paused ? (
          <span class="tv-pause" />
        ) : game.clock && live ? (
          <Dial clock={game.clock} />
        ) : (
          <img src={rangoli} alt="" />
        )}
      </div>
      <Seat seat={game.seats.bakri} side="bakri" />
      <div class="tv-board">
        <Board
          key={board.game}
          position={board.position}
          last={board.last}
          trapped={board.trapped}
          winner={board.won}
          arrows={arrows.filter(({ played }) => !played).map(({ move }) => ({ move }))}
        />
        {arrows.map((arrow) => (
          <Adviser key={arrow.move} {...arrow} />
        ))}
        {board.won && <Petals />}
      </div>
    </div>
  );
}

export function Headline({ scene, side, result }: { scene: Scene; side?: Side; result?: boolean }) {
  return (
    <div class={classes("tv-headline", result && "result", scene.detail && "detailed")}>
      <div class="tv-title">
        {side && <img src={pieceArt[side]} alt="" />}
        <Words as="h2" of={scene.title} />
      </div>
      <Words of={scene.detail} class="tv-detail" />
    </div>
  );
}

/** Whose advice an arrow is, or how many votes it had, in a place narrower than the way to the next point. */
function Adviser({ move, name, others, votes }: Arrow) {
  const to = parseMove(move)?.to;
  if (!(name || votes) || !to) return null;
  const { x, y } = centre(to);
  return (
    <div class="tv-adviser" style={{ left: `${x}%`, top: `${y}%` }} data-advised={to}>
      <p>
        <bdi>{votes ? t("tv.votes", { count: votes }) : name}</bdi>
        {others && <b>+{others}</b>}
      </p>
    </div>
  );
}

const petals = Array.from({ length: 28 }, (_, i) => ({
  left: `${(i * 37) % 100}%`,
  animationDelay: `${((i * 13) % 20) / 10}s`,
  animationDuration: `${2.6 + ((i * 5) % 7) / 4}s`,
}));

export function Petals() {
  return (
    <div class="tv-petals" aria-hidden="true">
      {petals.map((style) => (
        <span key={style.left} style={style} />
      ))}
    </div>
  );
}
