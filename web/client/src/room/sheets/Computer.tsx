import { useState } from "preact/hooks";
import { command, errorCode } from "../../api/http";
import type { Level, Side } from "../../api/protocol";
import { t } from "../../i18n";
import { recall, remember } from "../../lib/memory";
import { useHere } from "../context";
import { Choices } from "../controls";
import { KeptGameButton, makeRoom } from "../doors";
import { keepGameIn, useKeptGames } from "../keptGames";
import { closeSheet, goToRoom } from "../route";
import { SideCards } from "../SideCards";

const levels: Level[] = ["gentle", "middle", "ustaad"];

export function Computer() {
  const { session, room, seated } = useHere();
  const kept = useKeptGames(room.code);
  const [level, setLevel] = useState(levels.find((known) => known === recall("level")) ?? "gentle");

  async function start(side: Side) {
    remember("level", level);
    const game = { type: "computer", level, side } as const;
    try {
      await session.perform(game);
      closeSheet();
    } catch (error) {
      if (errorCode(error) !== "board_busy" || seated.length > 0) throw error;
      // Others have this board, so play at another.
      const code = await makeRoom();
      await command(code, { type: "join" });
      await command(code, game);
      keepGameIn(code);
      goToRoom(code);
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
