import { isolate, t } from "../../i18n";
import { useObservable } from "../../lib/observable";
import { classes } from "../../lib/style";
import { useHere } from "../context";
import { Lazy, parts } from "../Lazy";
import { news } from "../messages";
import { Cheers } from "./Cheers";
import { lineRemark } from "./wording";

/** Who is next, and for a moment the room's news and reactions. */
export function TrayLine() {
  const { room, game } = useHere();
  const unusual = room.lastGame || game?.headStart || room.players.some(({ gives }) => gives);
  return (
    <div class="tray-line">
      <div class="tray-words">
        {unusual && (
          <Lazy quiet part={parts.evening}>
            {({ Remarks }) => <Remarks />}
          </Lazy>
        )}
        <NextUp />
        <News />
      </div>
      <Cheers />
    </div>
  );
}

function News() {
  const told = useObservable(news.current);
  return (
    <div role="status">
      {told && (
        <p key={told.id} class="news">
          {told.text}
        </p>
      )}
    </div>
  );
}

function NextUp() {
  const here = useHere();
  const { room, nameOf } = here;
  if (here.format?.dock || here.format?.line) return <>{here.format.line}</>;
  const remark = lineRemark(here);
  if (remark !== undefined) return <p class={classes("next", here.queued.length === 0 && "dim")}>{remark}</p>;
  const names = room.queue.map((id) => (id === room.you ? t("room.you") : isolate(nameOf(id))));
  return (
    <p class="next">
      <span class="dim">{t("room.next")}</span> <b>{names[0]}</b>
      {names.slice(1).map((name) => `, ${name}`)}
    </p>
  );
}
