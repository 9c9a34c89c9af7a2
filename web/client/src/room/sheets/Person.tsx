import type { Command } from "../../api/protocol";
import { t } from "../../i18n";
import { mayQueue, useHere } from "../context";
import { Button } from "../controls";
import { closeSheet, openSheet } from "../route";
import { describePlayer } from "./People";

/** One person, and what this phone may do for or to them. */
export function Person({ id }: { id: string }) {
  const here = useHere();
  const { room, mine, isHost, player, send, sendAs, from } = here;
  const person = player(id);
  if (!person) return <p>{t("errors.no_player")}</p>;

  const { name, guestOf } = person;
  const own = mine.includes(id);
  const other = id !== room.you;
  const closing = (work: Promise<boolean>) => work.then((done) => done && closeSheet());
  const remove = (command: Command) => () =>
    openSheet({
      name: "confirm",
      title: t("people.remove.title", { name }),
      detail: t("people.remove.detail"),
      action: t("people.remove"),
      act: () => send(command),
    });

  return (
    <div class="stack">
      <p class="dim">{describePlayer(here, person)}</p>
      <p>{t("people.both", { points: person.points, tonight: person.eveningPoints })}</p>
      {own && mayQueue(here, id) && (
        <Button look="button primary" onClick={() => closing(sendAs(id, { type: "queue" }))}>
          {t("room.queue")}
        </Button>
      )}
      {own && room.queue.includes(id) && (
        <Button onClick={() => closing(sendAs(id, { type: "unqueue" }))}>
          {t("room.unqueue", { place: room.queue.indexOf(id) + 1 })}
        </Button>
      )}
      {own && <Button onClick={() => openSheet({ name: "rename", player: id })}>{t("room.rename")}</Button>}
      {guestOf && !own && (
        <Button onClick={() => send({ type: "borrowGuest", player: id })}>{t("people.guest.borrow")}</Button>
      )}
      {isHost && other && !guestOf && (
        <Button onClick={() => closing(send({ type: "makeHost", player: id }))}>
          {t("people.host.hand")}
        </Button>
      )}
      {other && (own || isHost) && (
        <Button onClick={remove(own ? from(id, { type: "leave" }) : { type: "remove", player: id })}>
          {t("people.remove")}
        </Button>
      )}
    </div>
  );
}
