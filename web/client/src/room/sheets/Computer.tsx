import { useState } from "preact/hooks";
import { command, errorCode } from "../../api/http";
import type { Command, Level, Side } from "../../api/protocol";
import { t } from "../../i18n";
import { recall, remember } from "../../lib/memory";
import { useHere } from "../context";
import { Choices } from "../controls";
import { KeptGameButton, makeRoom } from "../doors";
import { keepGameIn, useKeptGames } from "../keptGames";
import { closeSheet, goToRoom, openSheet } from "../route";
import { SideCards } from "../SideCards";
import { useDeparture } from "../useDeparture";

const levels: Level[] = ["gentle", "middle", "ustaad"];

/** Others have this board, so play at another. */
async function startElsewhere(game: Command) {
  const code = await makeRoom();
  await command(code, { type: "join" });
  await command(code, game);
  keepGameIn(code);
  goToRoom(code);
}

export function Computer() {
  const { session, room, seated, begunWithComputer, send } = useHere();
  const depart = useDeparture();
  const kept = useKeptGames(room.code);
  const [level, setLevel] = useState(levels.find((known) => known === recall("level")) ?? "gentle");

  async function start(side: Side) {
    remember("level", level);
    const game = { type: "computer", level, side } as const;
    if (begunWithComputer) {
      return openSheet({
        name: "confirm",
        title: t("room.restart.title"),
        detail: t("room.restart.detail"),
        action: t("room.restart"),
        act: () => send(game),
      });
    }
    try {
      await session.perform(game);
      closeSheet();
    } catch (error) {
      if (errorCode(error) !== "board_busy" || seated.length > 0) throw error;
      await depart(() => startElsewhere(game));
    }
  }

  return (
    <div class="stack">
      <KeptGameButton games={kept} />
      <Choices<Level>
        label={t("room.computer.level")}
        options={levels.map((value) => ({ value, label: t(`room.level.${value}`) }))}
        value={level}
        set={setLevel}
      />
      <p class="dim">{t(`room.level.about.${level}`)}</p>
      <h2>{t("room.computer.side")}</h2>
      <div class="pick">
        <SideCards choose={(side) => () => start(side)} />
      </div>
      <p class="dim">{t("room.computer.about")}</p>
    </div>
  );
}
