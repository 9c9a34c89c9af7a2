// What the host can do about a format that is running. Whatever costs someone a game is asked first.
import { t } from "../../i18n";
import { type Here, useHere } from "../context";
import { Button } from "../controls";
import { closeSheet, openSheet } from "../route";
import { gamesInTheWay, runningCup } from "./running";

/** The stage that a question is about. It closes when that has passed. */
const moment = ({ room }: Here) =>
  [room.teams?.stage, room.cup?.stage, room.cup?.round, !room.cup?.clock, gamesInTheWay(room) > 0].join();

/** What the room is waiting for, if the host can cut it short. */
function waitOf({ room }: Here): "games" | "vote" | "limit" | "round" | "break" | undefined {
  const { stage } = room.teams ?? room.cup ?? {};
  if (stage === "gathering" && gamesInTheWay(room) > 0) return "games";
  if (room.teams) return room.teams.voted > 0 && !room.game?.pause ? "vote" : undefined;
  if (stage === "playing" || (stage === "final" && room.phase === "playing"))
    return room.cup?.clock ? "round" : "limit";
  return stage === "gathering" || stage === "break" ? "break" : undefined;
}

function endingOf({ room: { teams, cup } }: Here): string {
  if (teams) return teams.stage === "playing" ? "game" : "teams";
  return cup && (cup.round > 1 || cup.games.some(({ done }) => done)) ? "cup" : "unplayed";
}

export function Steering() {
  const here = useHere();
  const { room, send } = here;
  if (!room.teams && !runningCup(room)) return null;
  const wait = waitOf(here);
  const ending = endingOf(here);
  const hurryLabel = t(`formats.hurry.${wait}`);
  const endLabel = t(room.teams ? "formats.end.teams" : "formats.end.cup");

  const act = (type: "hurry" | "endFormat", action: string, cost: string | false) => () =>
    cost
      ? openSheet({
          name: "confirm",
          title: action,
          detail: t(cost),
          action,
          stands: (now) => moment(now) === moment(here),
          act: () => send({ type }),
        })
      : send({ type }).then((done) => done && closeSheet());

  return (
    <div class="rows">
      {wait && (
        <Button
          key={wait}
          look="row"
          icon="play"
          onClick={act("hurry", hurryLabel, wait !== "vote" && wait !== "break" && `formats.cost.${wait}`)}
        >
          {hurryLabel}
        </Button>
      )}
      <Button
        look="row"
        icon="flag"
        onClick={act("endFormat", endLabel, ending !== "teams" && `formats.cost.${ending}`)}
      >
        {endLabel}
      </Button>
    </div>
  );
}
