import crown from "@art/crown.svg";
import type { Cup } from "../../../api/protocol";
import { t } from "../../../i18n";
import { classes } from "../../../lib/style";
import { Avatar } from "../../Avatar";
import { useHere } from "../../context";
import { Name } from "../../Name";
import { entrant } from "./wording";

/** With `most`, only that many lines: the top ones, and this phone's own. */
export function CupTable({ cup, most }: { cup: Cup; most?: number }) {
  const here = useHere();
  const { room, mine } = here;
  const own = cup.table.findIndex((line) => line.player === room.you);
  const shown = (i: number) => !most || i === own || i < (own < most ? most : most - 1);
  return (
    <ol class="cup-table" aria-label={t("formats.cup.table")}>
      {cup.table.map(
        ({ player: id, points, wins = 0, out }, i) =>
          shown(i) && (
            <li key={id} class={classes(mine.includes(id) && "own", out && "away")}>
              <i>{i + 1}</i>
              <Avatar face={entrant(here, cup, id).face} />
              <span>
                <Name of={entrant(here, cup, id).name} />
                {!most && <small>{out ? t("formats.cup.dropped") : t("formats.cup.wins", { wins })}</small>}
              </span>
              {id === cup.champion && <img src={crown} alt={t("formats.cup.title.over")} />}
              <b>{points}</b>
            </li>
          ),
      )}
    </ol>
  );
}
