import rangoli from "@art/rangoli.svg";
import { useEffect } from "preact/hooks";
import type { Snapshot } from "../../api/protocol";
import { pieceArt } from "../../board/art";
import { t } from "../../i18n";
import { classes } from "../../lib/style";
import { Button, LanguageSwitch } from "../controls";
import { HomeButton, NewRoomButton, RoomCodeForm } from "../roomLinks";
import { closeSheet, homeCode } from "../route";
import type { Link, Session } from "../session";
import { WhoAreYou } from "./WhoAreYou";

interface Props {
  session: Session;
  room?: Snapshot;
  link: Link;
}

/** The first screen, and every other on which this phone is not in the room. */
export function Entrance(props: Props) {
  // It was open for whoever was in the room, and the next may be someone else.
  useEffect(closeSheet, []);
  return (
    <main class={classes("entrance", props.room && isUnknown(props.room) && "asking-who")}>
      <LanguageSwitch />
      <header>
        <div class="crest">
          <img class="crest-rangoli" src={rangoli} alt="" />
          <img class="crest-bagh" src={pieceArt.bagh} alt="" />
          <img class="crest-bakri" src={pieceArt.bakri} alt="" />
        </div>
        <h1>{t("room.title")}</h1>
        <p class="dim">{t("people.tagline")}</p>
      </header>
      <div class="entrance-step stack">
        <Step {...props} />
      </div>
    </main>
  );
}

function Step({ session, room, link }: Props) {
  const home = session.code !== homeCode && <HomeButton />;
  if (link === "no_room") {
    return (
      <>
        <h2>{t("errors.no_room")}</h2>
        <RoomCodeForm />
        {home}
      </>
    );
  }
  if (link === "left") {
    return (
      <>
        <h2>{t("people.entry.left")}</h2>
        <Button look="button primary" onClick={() => session.open()}>
          {t("people.entry.rejoin")}
        </Button>
        {home}
      </>
    );
  }
  if (!room) return <p>{t("people.entry.checkWifi")}</p>;
  switch (room.entry) {
    case "removed":
    case "full":
      return (
        <>
          <h2>{t(room.entry === "full" ? "errors.room_full" : "errors.removed")}</h2>
          <NewRoomButton />
          {home}
        </>
      );
    default:
      if (isUnknown(room)) return <WhoAreYou session={session} room={room} />;
      // They left on another phone, or are on their way in.
      return (
        <>
          <h2>{t("people.entry.welcome", { name: room.yourName })}</h2>
          <Button look="button primary" onClick={() => session.open()}>
            {t("people.entry.join")}
          </Button>
        </>
      );
  }
}

/** The phone is nobody's yet, or its name is someone else's here. */
function isUnknown({ entry, yourName }: Snapshot): boolean {
  return entry === "watching" ? yourName === "" : !["member", "removed", "full"].includes(entry);
}
