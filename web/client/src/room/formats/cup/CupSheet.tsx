import type { Cup } from "../../../api/protocol";
import { pieceArt } from "../../../board/art";
import { sides } from "../../../board/notation";
import { t } from "../../../i18n";
import { useHere } from "../../context";
import { Name } from "../../Name";
import { CupTable } from "./CupTable";
import { cupTitle, entrant } from "./wording";

/** The table, the round's games, and how the cup is won. */
export function CupSheet({ cup }: { cup: Cup }) {
  const here = useHere();
  const nameOf = (id: string) => entrant(here, cup, id).name;
  return (
    <>
      <h2>{cupTitle(cup)}</h2>
      <CupTable cup={cup} />
      <p class="dim">{t("formats.cup.tieBreaks")}</p>
      {cup.stage === "playing" && (
        <>
          <h2>{t("formats.cup.games")}</h2>
          <ul class="rows cup-games">
            {cup.games.map((game) => (
              <li key={game.bagh}>
                {sides.map((side) => (
                  <span key={side}>
                    <img src={pieceArt[side]} alt={t(`room.side.${side}`)} />
                    <Name of={nameOf(game[side])} />
                  </span>
                ))}
                <small>{t(`formats.cup.game.${game.done ? "done" : game.board ? "on" : "waits"}`)}</small>
              </li>
            ))}
          </ul>
          {cup.bye && <p class="dim">{t("formats.cup.byeOf", { name: nameOf(cup.bye) })}</p>}
        </>
      )}
      {cup.stage !== "over" && <p class="dim">{t("formats.cup.rules")}</p>}
    </>
  );
}
