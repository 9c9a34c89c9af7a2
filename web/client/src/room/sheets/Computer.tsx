import { useState } from "preact/hooks";
import type { Level, Side } from "../../api/protocol";
import { t } from "../../i18n";
import { recall, remember } from "../../lib/memory";
import { useHere } from "../context";
import { Button, Choices } from "../controls";
import { Lazy, parts } from "../Lazy";
import { closeSheet, openSheet } from "../route";
import { SideCards } from "../SideCards";

const levels: Level[] = ["gentle", "middle", "ustaad"];

export function Computer() {
  const { session, room, computerGame, send } = useHere();
  const [level, setLevel] = useState(levels.find((known) => known === recall("level")) ?? "gentle");
  const [steps, setSteps] = useState(0);

  async function begin(side: Side) {
    if (!(await send({ type: "computer", level, side, steps, game: computerGame?.id }))) return;
    session.show();
    closeSheet();
  }

  function start(side: Side) {
    remember("level", level);
    if (!computerGame?.canTakeBack) return begin(side);
    return openSheet({
      name: "confirm",
      title: t("menu.restart.title"),
      detail: t("menu.restart.detail"),
      action: t("menu.restart"),
      stands: (now) => now.computerGame?.id === computerGame.id,
      act: () => begin(side),
    });
  }

  return (
    <div class="stack">
      {Boolean(room.kept) && (
        <Button icon="pause" onClick={() => openSheet({ name: "kept" })}>
          {t("room.kept")}
        </Button>
      )}
      <Choices<Level>
        label={t("menu.computer.level")}
        options={levels.map((value) => ({ value, label: t(`room.level.${value}`) }))}
        value={level}
        set={setLevel}
      />
      <p class="dim">{t(`menu.level.about.${level}`)}</p>
      <Lazy quiet part={parts.evening}>
        {({ Steps }) => <Steps label={t("evening.forYou")} steps={steps} set={setSteps} />}
      </Lazy>
      <h2>{t("menu.computer.side")}</h2>
      <div class="pick">
        <SideCards choose={start} />
      </div>
      <p class="dim">{t("menu.computer.about")}</p>
    </div>
  );
}
