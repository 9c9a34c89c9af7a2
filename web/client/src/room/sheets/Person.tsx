import type { Command } from "../../api/protocol";
import { t } from "../../i18n";
import { Avatar } from "../Avatar";
import { type Here, mayQueue, useHere } from "../context";
import { Button } from "../controls";
import { mayPlayOnTheSide } from "../formats/running";
import { Lazy, parts } from "../Lazy";
import { closeSheet, openSheet } from "../route";
import { describePlayer } from "./People";

/** They could begin a side game now. A game against the computer gives way to one. */
function isFree({ room, playerGame }: Here, id: string): boolean {
  if (!mayPlayOnTheSide(room, id)) return false;
  const game = playerGame(id);
  return game ? game.level !== undefined : id !== room.holder && id !== room.challenger;
}

/** One person, and what this phone may do for or to them. */
export function Person({ id }: { id: string }) {
  const here = useHere();
  const { room, mine, isHost, live, playing, player, send, sendAs, from } = here;
  const person = player(id);
  if (!person) return <p>{t("errors.no_player")}</p>;

  const { name, guestOf } = person;
  const own = mine.includes(id);
  const other = id !== room.you;
  const mayInvite = other && person.present && isFree(here, id) && isFree(here, room.you);
  const closing = (work: Promise<boolean>) => work.then((done) => done && closeSheet());
  const remove = (command: Command) => () =>
    openSheet({
      name: "confirm",
      title: t("people.remove.title", { name }),
      detail: t(
        room.players.some((each) => each.guestOf === id)
          ? "people.remove.withGuests"
          : "people.remove.detail",
      ),
      action: t("people.remove"),
      act: () => send(command),
    });

  return (
    <div class="stack">
      <div class="about-person">
        <Avatar face={person.face} />
        <div>
          <p class="dim">{describePlayer(here, person)}</p>
          <p>{t("people.both", { points: person.points, tonight: person.eveningPoints })}</p>
        </div>
      </div>
      {mayInvite && (
        <Lazy quiet part={parts.evening}>
          {({ NextHeadStart }) => <NextHeadStart />}
        </Lazy>
      )}
      {mayInvite && (
        <Button
          look="button primary"
          icon="play"
          onClick={() => closing(send({ type: "invite", player: id }))}
        >
          {own ? t("people.guest.playWith", { name }) : t("people.inviteToPlay")}
        </Button>
      )}
      {own && mayQueue(here, id) && (
        <Button
          look={other ? "button" : "button primary"}
          onClick={() => closing(sendAs(id, { type: "queue" }))}
        >
          {t("room.queue")}
        </Button>
      )}
      {own && room.queue.includes(id) && (
        <Button onClick={() => closing(sendAs(id, { type: "unqueue" }))}>
          {t("room.unqueue", { place: room.queue.indexOf(id) + 1 })}
        </Button>
      )}
      <Lazy quiet part={parts.evening}>
        {({ LittleSwitch }) => <LittleSwitch id={id} />}
      </Lazy>
      {own && <Button onClick={() => openSheet({ name: "rename", player: id })}>{t("room.rename")}</Button>}
      {!other && <Button onClick={() => openSheet({ name: "handOver" })}>{t("room.handOver")}</Button>}
      {guestOf && !own && (
        <Button onClick={() => send({ type: "borrowGuest", player: id })}>{t("people.guest.borrow")}</Button>
      )}
      {isHost && other && !guestOf && (
        <Button onClick={() => closing(send({ type: "makeHost", player: id }))}>
          {t("people.host.hand")}
        </Button>
      )}
      {isHost && (
        <Button onClick={() => openSheet({ name: "merge", first: id })}>{t("people.merge.twice")}</Button>
      )}
      {other && (own || isHost) && (
        <Button
          onClick={remove(
            own
              ? from(id, { type: "leave", game: playing.includes(id) ? live?.id : undefined })
              : { type: "remove", player: id },
          )}
        >
          {t("people.remove")}
        </Button>
      )}
    </div>
  );
}
