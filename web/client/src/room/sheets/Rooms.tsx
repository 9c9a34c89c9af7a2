import { t } from "../../i18n";
import { NewRoomButton, RoomCodeForm } from "../roomLinks";

export function Rooms() {
  return (
    <div class="stack">
      <p class="dim">{t("room.rooms.about")}</p>
      <NewRoomButton />
      <RoomCodeForm />
    </div>
  );
}
