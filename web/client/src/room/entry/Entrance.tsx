import rangoli from "@art/rangoli.svg";
import { useState } from "preact/hooks";
import { ApiError, get, post } from "../../api/http";
import type { Snapshot } from "../../api/protocol";
import { pieceArt } from "../../board/art";
import { t } from "../../i18n";
import { Button, LanguageSwitch } from "../controls";
import { HomeButton, NewRoomButton, RoomCodeForm } from "../roomLinks";
import { homeCode } from "../route";
import type { Link, Session } from "../session";
import { TextForm } from "../TextForm";

interface Props {
  session: Session;
  room?: Snapshot;
  link: Link;
}

/** The first screen, and every other on which this phone is not in the room. */
export function Entrance(props: Props) {
  return (
    <main class="entrance">
      <LanguageSwitch />
      <div class="crest">
        <img class="crest-rangoli" src={rangoli} alt="" />
        <img class="crest-bagh" src={pieceArt.bagh} alt="" />
        <img class="crest-bakri" src={pieceArt.bakri} alt="" />
      </div>
      <h1>{t("room.title")}</h1>
      <p class="dim">{t("people.tagline")}</p>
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
    case "claiming":
      return (
        <>
          <h2>{t("people.entry.claiming", { name: room.yourName })}</h2>
          <Button onClick={() => session.send({ type: "cancelClaim" })}>{t("room.cancel")}</Button>
        </>
      );
    default:
      return <Naming session={session} room={room} />;
  }
}

function Naming({ session, room }: { session: Session; room: Snapshot }) {
  const [disowned, setDisowned] = useState<string>();
  const name = room.yourName;

  async function submit(typed: string) {
    const accepted = await post<{ name: string }>("/api/me", { name: typed });
    // With cookies blocked the box accepts the name and never sees it again.
    if (!(await get<{ name: string }>("/api/me")).name) throw new ApiError("no_name");
    if (accepted.name === name) setDisowned(undefined);
    session.open();
  }

  if (room.entry === "claimable" && disowned !== name) {
    return (
      <>
        <h2>{t("people.entry.isThatYou", { name })}</h2>
        <Button look="button primary" onClick={() => session.send({ type: "claim" })}>
          {t("people.entry.itsMe")}
        </Button>
        <Button onClick={() => setDisowned(name)}>{t("people.entry.someoneElse", { name })}</Button>
      </>
    );
  }

  const problem = room.entry === "claim_refused" ? "errors.claim_refused" : "errors.name_taken";
  return (
    <TextForm
      label={t("people.entry.name")}
      action={t("people.entry.join")}
      initial={name}
      problem={room.entry === "watching" ? undefined : t(problem)}
      submit={submit}
    />
  );
}
