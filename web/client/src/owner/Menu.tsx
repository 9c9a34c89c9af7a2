import { useCallback, useState } from "preact/hooks";
import { t } from "../i18n";
import { useBack } from "../lib/back";
import { Drawing } from "../ui/Drawing";
import { Sheet } from "../ui/Sheet";
import { Attempt } from "./Attempt";
import { Confirm, Outcome, useAction } from "./action";
import { base, lock, type State, shutDown } from "./api";
import { Download, Restore } from "./Backup";
import { Health } from "./Health";
import { Rooms } from "./Rooms";
import { Settings } from "./Settings";
import { Stick, StickProblem } from "./Stick";
import { Wifi, wifiSummary } from "./Wifi";

const drawings = {
  wifi: "M2 9c6-6 14-6 20 0M5.5 12.5c4-3.7 9-3.7 13 0M9 16c2-1.6 4-1.6 6 0M12 19.5v.1",
  settings: "M3 7h18v12H3zM8 3l4 4 4-4",
  rooms: "M3 11l9-8 9 8M5 10v11h14V10M10 21v-6h4v6",
  backup: "M8 3h8l-1 4c8 4 6 14-3 14S1 11 9 7zM9 7h6M6 14h12",
  card: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2v2M20 14v.1M14 20h2M20 18v2",
  health: "M2 12h5l3-7 4 14 3-7h5",
  power: "M12 3v9M7 6.5a8 8 0 1010 0",
};
type Topic = keyof typeof drawings;

function Tile({ topic, detail }: { topic: Topic; detail?: string }) {
  return (
    <>
      <span class="medal">
        <Drawing path={drawings[topic]} />
      </span>
      <strong>{t(`owner.topic.${topic}`)}</strong>
      {detail && <bdi class="detail">{detail}</bdi>}
    </>
  );
}

export function Menu({ box }: { box: State }) {
  const [open, setOpen] = useState<Topic>();
  const close = useCallback(() => setOpen(undefined), []);
  useBack(close, open !== undefined);
  const locking = useAction();
  const tile = (topic: Topic, detail?: string) => (
    <button type="button" class="tile" onClick={() => setOpen(topic)}>
      <Tile topic={topic} detail={detail} />
    </button>
  );

  return (
    <>
      {box.recovered && <p class="note bad">{t(`owner.recovered.${box.recovered}`)}</p>}
      {!open && <Attempt wifi={box.wifi} />}
      {!open && <StickProblem box={box} />}
      <div class="tiles">
        {tile("wifi", wifiSummary(box.wifi))}
        {tile("settings", `${box.name.value}.local`)}
        {tile("rooms")}
        {tile("backup")}
        {box.hotspot && (
          <a class="tile" href={`${base}/card.pdf`}>
            <Tile topic="card" />
          </a>
        )}
        {tile("health")}
        {box.canShutDown && tile("power")}
      </div>
      <button type="button" class="button wide" onClick={() => locking.run(lock)}>
        {t("owner.lock")}
      </button>
      <Outcome of={locking} />
      {open && (
        <Sheet title={t(`owner.topic.${open}`)} closeLabel={t("owner.close")} onClose={close}>
          {open === "wifi" && <Wifi box={box} />}
          {open === "settings" && <Settings box={box} />}
          {open === "rooms" && <Rooms />}
          {open === "backup" && (
            <div class="stack">
              <Download />
              <Stick box={box} />
              <Restore />
            </div>
          )}
          {open === "health" && <Health box={box} />}
          {open === "power" && (
            <Confirm yes={t("owner.power.yes")} onYes={shutDown} onNo={close}>
              <p>{t("owner.power.ask")}</p>
            </Confirm>
          )}
        </Sheet>
      )}
    </>
  );
}
