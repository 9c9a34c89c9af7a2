import { useState } from "preact/hooks";
import { levels, type PastGame, type TurningPoint } from "../../api/protocol";
import { t } from "../../i18n";
import { useHere } from "../context";
import { Button } from "../controls";
import { closeSheet } from "../route";
import { rungAbove } from "./offer";
import { Rungs } from "./Rungs";

/** Those below this rank overlook too much to test a better move. */
const leastRank = levels.indexOf("middle");

/** Chooses whom to play from just before a finished game turned. */
export function Retry({ game, turn }: { game: PastGame; turn: TurningPoint }) {
  const { session, room, mine, player, sendAs } = useHere();
  const who = mine.find((id) => id === game[turn.side].id) ?? room.you;
  const [level, choose] = useState(game.level ?? rungAbove(Math.max(player(who)?.rank ?? 0, leastRank)));

  async function begin() {
    if (!(await sendAs(who, { type: "retry", number: game.result.number, ply: turn.ply, level }))) return;
    session.show();
    closeSheet();
  }

  return (
    <div class="stack ladder">
      <p>{t("ladder.retry.about", { side: t(`room.side.${turn.side}`) })}</p>
      <Rungs who={who} chosen={level} choose={choose} />
      <Button look="button primary" icon="play" onClick={begin}>
        {t("ladder.retry.start", { name: t(`room.level.${level}`) })}
      </Button>
    </div>
  );
}
