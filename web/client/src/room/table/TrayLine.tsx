import { t } from "../../i18n";
import { useObservable } from "../../lib/observable";
import { useHere } from "../context";
import { news } from "../messages";
import { Cheers } from "./Cheers";

/** Who is next, and for a moment the room's news and reactions. */
export function TrayLine() {
  return (
    <div class="tray-line">
      <div class="tray-words">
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
  const { room, nameOf } = useHere();
  const names = room.queue.map((id) => (id === room.you ? t("room.you") : nameOf(id)));
  if (names.length === 0) {
    const holding = room.phase === "result" && !room.game?.level && room.holder === room.you;
    return <p class="next dim">{room.game && t(holding ? "room.next.holding" : "room.next.nobody")}</p>;
  }
  return (
    <p class="next">
      <span class="dim">{t("room.next")}</span> <b>{names[0]}</b>
      {names.slice(1).map((name) => `, ${name}`)}
    </p>
  );
}
