// Where a cup stands, and what comes next for one phone.
import type { Cup } from "../../../api/protocol";
import { listNames, t } from "../../../i18n";
import { brief } from "../../brief";
import type { Here } from "../../context";
import { gamesInTheWay } from "../running";

export function cupTitle({ stage, round, rounds }: Cup): string {
  return t(`formats.cup.title.${stage}`, { round, rounds });
}

/** Those who would play the final if it began now. */
function leaders({ table }: Cup): string[] {
  return table
    .filter(({ out }) => !out)
    .slice(0, 2)
    .map(({ player }) => player);
}

/** One sentence, for a phone that is not in a game of the cup. */
export function whatNext(here: Here, cup: Cup): string {
  const { room, mine, player, briefName } = here;
  const out = mine.every((id) => player(id)?.sitsOut);
  const calling =
    cup.called?.length && t("formats.cup.called", { names: someNames(cup.called.map(briefName)) });
  switch (cup.stage) {
    case "gathering":
      if (gamesInTheWay(room) > 0) return t("formats.cup.afterGames");
      return out ? t("formats.cup.out") : calling || t("formats.cup.in");
    case "playing":
      return out ? t("formats.cup.out") : inRound(here, cup);
    case "break": {
      if (calling) return calling;
      const [name = "", other = ""] = leaders(cup).map(briefName);
      if (cup.round >= cup.rounds) return t("formats.cup.finalNext", { name, other });
      return t(out ? "formats.cup.out" : "formats.cup.roundNext", { round: cup.round + 1 });
    }
    case "final":
      return t("formats.cup.finalRule", { name: briefName(room.challenger) });
    case "over":
      return t("formats.cup.champion", { name: brief(entrant(here, cup, cup.champion).name) });
  }
}

const someNames = (names: string[]) => listNames(names.slice(0, 2)) + (names.length > 2 ? "…" : "");

function inRound({ room, mine, briefName }: Here, cup: Cup): string {
  const own = cup.games.filter(({ bagh, bakri }) => mine.includes(bagh) || mine.includes(bakri));
  const waiting = own.find(({ done, board }) => !done && !board);
  if (waiting) {
    const name = briefName(mine.includes(waiting.bagh) ? waiting.bakri : waiting.bagh);
    return t("formats.cup.sharedPhone", { name });
  }
  if (cup.bye === room.you) return t("formats.cup.bye");
  if (own.length > 0) return t("formats.cup.others", { count: cup.games.filter(({ done }) => !done).length });
  return t(cup.round < cup.rounds ? "formats.cup.late" : "formats.cup.tooLate");
}

/** Someone in the cup's table, who may have left the room. */
export function entrant({ player, nameOf }: Here, { table }: Cup, id = ""): { name: string; face?: number } {
  const left = table.find((line) => line.player === id)?.left;
  return { name: left?.name || nameOf(id), face: (left ?? player(id))?.face };
}
