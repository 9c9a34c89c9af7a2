import { t } from "../../i18n";
import { NewRoomButton, RoomCodeForm } from "../roomLinks";

export function Rooms() {
  return (
    <div class="stack">
      <p class="dim">{t("menu.rooms.about")}</p>
      <NewRoomButton />
      <RoomCodeForm />
    </div>
  );
}
