import { t } from "../i18n";
import { useHere } from "../room/context";

/** Under the board, what makes this game or the next unusual. */
export function Remarks() {
  const { room, game, mine, playing, onMain, player, briefName } = useHere();
  const start = game?.headStart;
  const about = onMain && !game ? [room.holder, room.challenger, ...mine] : playing.length > 0 ? [] : mine;
  const giver = about.map(player).find((each) => each?.gives);
  return (
    <>
      {room.lastGame && (
        <p class="remark last" role="status">
          {t("evening.last")}
        </p>
      )}
      {start ? (
        <p class="remark">{t("evening.ahead", { side: t(`room.side.${start.side}`), steps: start.steps })}</p>
      ) : (
        giver?.gives && (
          <p class="remark">{t("evening.gives", { name: briefName(giver.id), steps: giver.gives })}</p>
        )
      )}
    </>
  );
}
