import type { Player } from "../../api/protocol";
import { t } from "../../i18n";
import { useObservable } from "../../lib/observable";
import { classes } from "../../lib/style";
import { Avatar } from "../Avatar";
import { byPoints, type Here, mayQueue, useHere } from "../context";
import { Button } from "../controls";
import { Rank } from "../Rank";
import { openSheet } from "../route";

export function describePlayer(
  { room, playerGame, nameOf }: Here,
  { id, present, guestOf, muted, little }: Player,
  speaking = false,
): string {
  const place = room.queue.indexOf(id) + 1;
  const facts = [
    id === room.you && t("room.you"),
    id === room.host && t("room.host"),
    little && t("room.little"),
    guestOf && t("people.guest.of", { name: nameOf(guestOf) }),
    (playerGame(id) || id === room.holder || id === room.challenger) && t("people.seated"),
    place > 0 && t("people.place", { place }),
    !present && t("room.away"),
    muted && t("people.muted"),
    speaking && t("room.speaking"),
  ];
  return facts.filter(Boolean).join(" · ");
}

/** Everyone in the room, most points first. */
export function People() {
  const here = useHere();
  const { session, room, mine, isHost, send, sendAs } = here;
  const speaking = useObservable(session.speaking);
  const ranked = byPoints(room.players);
  return (
    <div class="stack">
      <ol class="rows" aria-label={t("room.people.points")}>
        {ranked.map((person) => (
          <li
            key={person.id}
            class={classes("person", !person.present && "away", speaking.includes(person.id) && "speaking")}
          >
            <button
              type="button"
              class="row"
              onClick={() => openSheet({ name: "person", player: person.id })}
            >
              <Avatar {...person} />
              <span>
                <Rank rank={person.rank} />
                <b class="name" dir="auto">
                  {person.name}
                </b>
                <small>{describePlayer(here, person, speaking.includes(person.id))}</small>
              </span>
              <span class="person-points">
                <b>{person.eveningPoints}</b>
                {person.eveningPoints !== person.points && (
                  <small>{t("people.total", { points: person.points })}</small>
                )}
              </span>
            </button>
            {person.guestOf && mine.includes(person.id) && mayQueue(here, person.id) && (
              <Button onClick={() => sendAs(person.id, { type: "queue" })}>
                {t("people.guest.queue", { name: person.name })}
              </Button>
            )}
          </li>
        ))}
      </ol>
      <Button icon="plus" onClick={() => openSheet({ name: "guest" })}>
        {t("room.guest.add")}
      </Button>
      <Button icon="cup" onClick={() => openSheet({ name: "tables" })}>
        {t("room.record")}
      </Button>
      {isHost &&
        room.removed.map(({ id, name }) => (
          <Button key={id} icon="undo" onClick={() => send({ type: "readmit", player: id })}>
            {t("people.host.readmit", { name })}
          </Button>
        ))}
    </div>
  );
}
