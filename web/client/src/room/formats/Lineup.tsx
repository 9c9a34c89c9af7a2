import { t } from "../../i18n";
import { useHere } from "../context";
import { Toggle } from "../controls";
import { CupSheet } from "./cup/CupSheet";
import { runningCup } from "./running";
import { Steering } from "./Steering";
import { TeamsSheet } from "./teams/TeamsSheet";

/** The teams or the cup's table, for everyone. */
export function Lineup() {
  const { room, isHost } = useHere();
  return (
    <div class="stack">
      {room.teams ? <TeamsSheet teams={room.teams} /> : room.cup && <CupSheet cup={room.cup} />}
      {(room.teams || runningCup(room)) && <TakingPart />}
      {isHost && <Steering />}
    </div>
  );
}

function TakingPart() {
  const { room, mine, player, briefName, sendAs } = useHere();
  return (
    <div class="rows">
      {mine.map((id) => (
        <Toggle
          key={id}
          label={t(id === room.you ? "formats.part.yours" : "formats.part", { name: briefName(id) })}
          on={!player(id)?.sitsOut}
          set={(on) => sendAs(id, { type: "sitOut", on: !on })}
        />
      ))}
    </div>
  );
}
