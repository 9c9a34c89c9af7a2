import { useState } from "preact/hooks";
import { errorCode } from "../../api/http";
import { t } from "../../i18n";
import { mayQueue, useHere } from "../context";
import { Button } from "../controls";
import { namesakeOf, spareFace } from "../entry/choosing";
import { faceCount, Portrait } from "../entry/Faces";
import { NameForm } from "../entry/NameForm";
import { useKnownPeople } from "../entry/useKnownPeople";
import { closeSheet, openSheet } from "../route";

/** Adds someone with no phone. With `pair`, they and this phone's owner sit down together. */
export function Guest({ pair }: { pair?: boolean }) {
  const here = useHere();
  const { session, room, mine, nameOf, send, sendAs } = here;
  const known = useKnownPeople(room.code, "room") ?? [];
  /** A name that someone has had before, and whether the question about it is still open. */
  const [clash, setClash] = useState<{ name: string; face: number; asking: boolean }>();

  async function sitWith(guest: string) {
    closeSheet();
    const othersSit = [room.holder, room.challenger].some((id) => id && id !== room.you && id !== guest);
    if (othersSit && !here.seated.includes(room.you))
      return void (await send({ type: "invite", player: guest }));
    if (mayQueue(here, room.you)) await send({ type: "queue" });
    if (mayQueue(here, guest)) await sendAs(guest, { type: "queue" });
  }

  async function add(guest: { name: string; face?: number; accept?: boolean }) {
    await session.perform({ type: "addGuest", ...guest });
    const added = session.room
      .get()
      ?.players.find(({ id, guestOf }) => guestOf === room.you && !mine.includes(id));
    if (pair && added) await sitWith(added.id);
    else openSheet({ name: "people" });
  }

  const submit = (name: string, face: number) =>
    add({ name, face }).catch((error) => {
      if (errorCode(error) !== "known_name") throw error;
      setClash({ name, face, asking: true });
    });

  if (clash?.asking) {
    const { name, face } = namesakeOf(clash.name, known) ?? { name: clash.name, face: undefined };
    return (
      <div class="stack who">
        <Portrait face={face}>{t("people.guest.same", { name })}</Portrait>
        <Button look="button primary" onClick={() => add({ name: clash.name, accept: true })}>
          {t("people.guest.same.yes")}
        </Button>
        <Button onClick={() => setClash({ ...clash, asking: false })}>
          {t("people.guest.same.no", { name })}
        </Button>
      </div>
    );
  }

  return (
    <div class="stack">
      <p class="dim">{t("people.guest.about")}</p>
      {pair &&
        mine.slice(1).map((id) => (
          <Button key={id} onClick={() => sitWith(id)}>
            {t("people.guest.playWith", { name: nameOf(id) })}
          </Button>
        ))}
      <NameForm
        label={t("people.guest.name")}
        action={t(pair ? "room.play" : "people.guest.submit")}
        initial={clash?.name}
        face={clash?.face ?? spareFace(room.players, faceCount)}
        problem={clash && t("errors.known_name")}
        submit={submit}
      />
    </div>
  );
}
