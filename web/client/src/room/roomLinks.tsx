// Ways from one room to another.
import { ApiError, get, post, roomUrl } from "../api/http";
import { t } from "../i18n";
import { Button } from "./controls";
import { cleanCode, goToRoom, homeCode } from "./route";
import { TextForm } from "./TextForm";
import { useDeparture } from "./useDeparture";

async function makeRoom(): Promise<string> {
  return (await post<{ code: string }>("/api/rooms", {})).code;
}

export function NewRoomButton() {
  const depart = useDeparture();
  return (
    <Button icon="plus" onClick={() => depart(() => makeRoom().then(goToRoom))}>
      {t("room.rooms.make")}
    </Button>
  );
}

export function HomeButton({ look }: { look?: string }) {
  const depart = useDeparture();
  return (
    <Button look={look} icon="house" onClick={() => depart(() => goToRoom(homeCode))}>
      {t("room.rooms.home")}
    </Button>
  );
}

export function RoomCodeForm() {
  const depart = useDeparture();
  async function enter(typed: string) {
    const code = cleanCode(typed);
    if (!/^\w+$/.test(code)) throw new ApiError("no_room");
    const found = await get<{ code: string }>(roomUrl(code));
    depart(() => goToRoom(found.code));
  }
  return (
    <TextForm
      label={t("room.rooms.code")}
      action={t("room.rooms.enter")}
      capitals="characters"
      submit={enter}
    />
  );
}
