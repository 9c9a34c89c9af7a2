import type { Snapshot } from "../api/protocol";
import { t } from "../i18n";
import { Name } from "./Name";

const queueShown = 2;

export function Queue({ room }: { room: Snapshot }) {
  if (room.queue.length === 0) return null;
  const hidden = room.queue.length - queueShown;
  return (
    <section class="tv-card tv-queue">
      <h2>
        {t("tv.next")} {hidden > 0 && <small>{t("tv.more", { count: hidden })}</small>}
      </h2>
      <ol>
        {room.queue.slice(0, queueShown).map((id) => (
          <li key={id}>
            <Name room={room} id={id} />
          </li>
        ))}
      </ol>
    </section>
  );
}
