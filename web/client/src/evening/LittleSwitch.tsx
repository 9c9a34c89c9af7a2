import { t } from "../i18n";
import { useHere } from "../room/context";
import { Toggle } from "../room/controls";

/** Says what a Chhota khiladi is, with the switch for those who may set it. */
export function LittleSwitch({ id }: { id: string }) {
  const { mine, isHost, player, playerGame, send } = useHere();
  const on = Boolean(player(id)?.little);
  const game = playerGame(id);
  const inGame = game !== undefined && !game.level;
  const maySet = isHost || mine.includes(id);
  if (!maySet && !on) return null;
  return (
    <div class="rows little">
      {maySet && !inGame ? (
        <Toggle label={t("room.little")} on={on} set={(on) => send({ type: "little", on, player: id })} />
      ) : (
        <p class="row">{t(on ? "room.little" : "evening.little.off")}</p>
      )}
      <small>
        {t("evening.little.about")} {maySet && inGame && t("evening.little.later")}
      </small>
    </div>
  );
}
