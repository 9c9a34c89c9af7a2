import { t } from "../../i18n";
import { classes } from "../../lib/style";
import { Avatar } from "../Avatar";
import { byPoints, useHere } from "../context";
import { Name } from "../Name";
import { Rank } from "../Rank";

/** The top of this evening's table, on screens with room for it. */
export function Leaders() {
  const leaders = byPoints(useHere().room.players).slice(0, 4);
  if (leaders.length < 2) return null;
  return (
    <ol class="leaders" aria-label={t("room.people.points")}>
      {leaders.map(({ id, name, face, rank, eveningPoints, present }) => (
        <li key={id} class={classes(!present && "away")}>
          <Avatar face={face} />
          <Rank rank={rank} />
          <Name of={name} />
          <b>{eveningPoints}</b>
        </li>
      ))}
    </ol>
  );
}
