import { t } from "../i18n";
import { Avatar } from "../room/Avatar";
import { useHere } from "../room/context";
import { Button, Toggle } from "../room/controls";
import { Name } from "../room/Name";
import { matches } from "../room/places";
import { openSheet } from "../room/route";

/** The host's ways to bring an evening to its end. */
export function Closing() {
  const { room, send } = useHere();
  const gamesOn = matches(room).some(({ level }) => !level);
  const finish = () =>
    openSheet({
      name: "confirm",
      title: t("evening.finish.title"),
      detail: `${t("evening.finish.detail")} ${t("evening.finish.games")}`,
      action: t("evening.finish"),
      stands: (now) => now.room.evening === room.evening,
      act: () => send({ type: "endEvening" }),
    });
  return (
    <>
      <h2>{t("evening.closing")}</h2>
      <div class="rows closing">
        <Toggle
          label={t("evening.last.call")}
          on={Boolean(room.lastGame)}
          set={(on) => send({ type: "lastGame", on })}
        />
        <small>{t(gamesOn ? "evening.last.these" : "evening.last.next")}</small>
        <Button look="row" icon="cup" onClick={finish}>
          {t("evening.finish")}
        </Button>
      </div>
      {room.queue.length > 1 && <Line />}
    </>
  );
}

function Line() {
  const { room, player, nameOf, send } = useHere();
  const mover = (id: string, way: "up" | "down", number: number) => (
    <button
      type="button"
      class={`button ${way}`}
      aria-label={t(`evening.line.${way}`, { name: nameOf(id) })}
      disabled={number < 1 || number > room.queue.length}
      onClick={() => send({ type: "moveInLine", player: id, number })}
    />
  );
  return (
    <>
      <h2>{t("evening.line")}</h2>
      <ol class="rows line-order">
        {room.queue.map((id, ahead) => (
          <li key={id} class="row">
            <b>{ahead + 1}</b>
            <Avatar face={player(id)?.face} />
            <Name of={nameOf(id)} />
            {mover(id, "up", ahead)}
            {mover(id, "down", ahead + 2)}
          </li>
        ))}
      </ol>
    </>
  );
}
