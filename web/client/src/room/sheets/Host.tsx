import { defaultMoveSeconds } from "../../api/protocol";
import { t } from "../../i18n";
import { useHere } from "../context";
import { Button, Choices, Toggle } from "../controls";
import { clockName } from "../page/wording";
import { openSheet } from "../route";

export function Host() {
  const { room, send } = useHere();
  const clocks = [defaultMoveSeconds, 60, 0].map((value) => ({ value, label: clockName(value) }));
  const newEvening = () =>
    openSheet({
      name: "confirm",
      title: t("people.host.evening"),
      detail: t("people.host.eveningDetail"),
      action: t("people.host.evening"),
      act: () => send({ type: "newEvening" }),
    });

  return (
    <div class="stack">
      <h2>{t("people.host.clock")}</h2>
      <Choices
        label={t("people.host.clock")}
        options={clocks}
        value={room.moveSeconds}
        set={(seconds) => send({ type: "clock", seconds })}
      />
      <div class="rows">
        <Toggle label={t("people.host.advice")} on={room.advice} set={(on) => send({ type: "advice", on })} />
      </div>
      <div class="rows">
        <Button look="row" icon="people" onClick={() => openSheet({ name: "people" })}>
          {t("people.host.people")}
        </Button>
        <Button look="row" icon="smile" onClick={() => openSheet({ name: "merge" })}>
          {t("room.merge")}
        </Button>
        <Button look="row" icon="cup" onClick={() => openSheet({ name: "tables" })}>
          {t("people.host.strike")}
        </Button>
        <Button look="row" icon="plus" onClick={newEvening}>
          {t("people.host.evening")}
        </Button>
      </div>
    </div>
  );
}
