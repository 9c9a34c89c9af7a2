import { t } from "../../i18n";
import { mayQueue, useHere } from "../context";
import { Button } from "../controls";
import { closeSheet, openSheet } from "../route";
import { TextForm } from "../TextForm";

/** Adds someone with no phone. With `pair`, they and this phone's owner sit down together. */
export function Guest({ pair }: { pair?: boolean }) {
  const here = useHere();
  const { session, room, mine, nameOf, send, sendAs } = here;

  async function sitWith(guest: string) {
    closeSheet();
    if (mayQueue(here, room.you)) await send({ type: "queue" });
    if (mayQueue(here, guest)) await sendAs(guest, { type: "queue" });
  }

  async function add(name: string) {
    await session.perform({ type: "addGuest", name });
    const added = session.room
      .get()
      ?.players.find(({ id, guestOf }) => guestOf === room.you && !mine.includes(id));
    if (pair && added) await sitWith(added.id);
    else openSheet({ name: "people" });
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
      <TextForm
        label={t("people.guest.name")}
        action={t(pair ? "room.play" : "people.guest.submit")}
        submit={add}
      />
    </div>
  );
}
