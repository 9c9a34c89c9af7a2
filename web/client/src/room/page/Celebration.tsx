import crown from "@art/crown.svg";
import type { Game, Result } from "../../api/protocol";
import { pieceArt } from "../../board/art";
import { useHere } from "../context";
import { Lazy, parts } from "../Lazy";
import { resultLine } from "./wording";

const petals = Array.from({ length: 28 }, (_, i) => ({
  left: `${(i * 37) % 97}%`,
  animationDelay: `${0.5 + ((i * 13) % 20) / 10}s`,
  animationDuration: `${1.8 + (i % 5) * 0.25}s`,
}));

export function Petals() {
  return (
    <>
      {petals.map((style) => (
        <i key={style.left} style={style} />
      ))}
    </>
  );
}

/** A medal and a shower of marigold petals. Both pass, and leave the final position in view. */
export function Celebration({ game, result }: { game: Game; result: Result }) {
  const { title } = resultLine(useHere(), game, result);
  const { winner } = result;
  return (
    <div class="celebration" aria-hidden="true">
      {(winner !== "draw" || result.star) && <Petals />}
      {result.star ? (
        <Lazy quiet part={parts.ladder}>
          {({ StarWon }) => <StarWon game={game} />}
        </Lazy>
      ) : (
        <div class="medal">
          {winner !== "draw" && <img class="medal-crown" src={crown} alt="" />}
          <div>
            {winner !== "bakri" && <img src={pieceArt.bagh} alt="" />}
            {winner !== "bagh" && <img src={pieceArt.bakri} alt="" />}
          </div>
          <b>{title}</b>
        </div>
      )}
    </div>
  );
}
