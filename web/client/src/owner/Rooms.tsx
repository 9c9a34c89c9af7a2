import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "../i18n";
import { useBack } from "../lib/back";
import { Confirm, Outcome, useAction } from "./action";
import { change, type Person, type Room, read } from "./api";

/** Soon enough that an owner who has just gone into a room finds their own name here. */
const refreshMs = 2000;

function title(room: Room): string {
  return room.home ? t("owner.rooms.home") : t("owner.rooms.room", { code: room.code });
}

export function Rooms() {
  const [rooms, setRooms] = useState<Room[]>([]);
  const [code, setCode] = useState<string>();
  const loading = useAction();
  const turns = useRef({ asked: 0, shown: 0 }).current;
  async function load() {
    const mine = ++turns.asked;
    const answer = await read<{ rooms: Room[] }>("/rooms");
    // A late answer from before a deletion must not put the person back on the screen.
    if (mine < turns.shown) return;
    turns.shown = mine;
    setRooms(answer.rooms);
  }
  useEffect(() => {
    loading.run(load);
    // A list that cannot be fetched stays as it was.
    const timer = setInterval(() => document.hidden || load().catch(() => undefined), refreshMs);
    return () => clearInterval(timer);
  }, []);

  const open = rooms.find((room) => room.code === code);
  if (open) {
    const act = (path: string, body?: object) => change(`/rooms/${open.code}${path}`, body).then(load);
    return <OneRoom room={open} act={act} onBack={() => setCode(undefined)} />;
  }
  return (
    <div class="stack">
      <Outcome of={loading} />
      {rooms.map((room) => (
        <button key={room.code} type="button" class="button row" onClick={() => setCode(room.code)}>
          <span>{title(room)}</span>
          <span class="dim">{t("owner.rooms.people", { count: room.people.length })}</span>
        </button>
      ))}
    </div>
  );
}

interface Props {
  room: Room;
  act(path: string, body?: object): Promise<void>;
  onBack(): void;
}

function OneRoom({ room, act, onBack }: Props) {
  const [doomed, setDoomed] = useState<Person | "room">();
  useBack(onBack);
  const hosting = useAction();
  const spare = () => setDoomed(undefined);
  const remove = t(room.home ? "owner.rooms.empty" : "owner.rooms.delete");

  if (doomed === "room") {
    return (
      <Confirm yes={remove} onYes={() => act("/delete").then(onBack)} onNo={spare}>
        <h2>{title(room)}</h2>
        <p>{t("owner.rooms.askDelete")}</p>
      </Confirm>
    );
  }
  if (doomed) {
    const forget = () => act("/forget", { player: doomed.id }).then(spare);
    return (
      <Confirm yes={t("owner.rooms.forget")} onYes={forget} onNo={spare}>
        <h2>
          <bdi>{doomed.name}</bdi>
        </h2>
        <p>{t("owner.rooms.askForget")}</p>
      </Confirm>
    );
  }
  return (
    <div class="stack">
      <h2>{title(room)}</h2>
      <p class="dim">{t("owner.rooms.takeOver")}</p>
      {room.people.map((person) => (
        <fieldset key={person.id} class="person">
          <legend>
            <bdi>{person.name}</bdi>{" "}
            {person.points !== undefined && (
              <span class="dim">{t("owner.rooms.points", { points: person.points })}</span>
            )}
          </legend>
          <div>
            {person.id === room.host && <strong class="host">{t("owner.rooms.host")}</strong>}
            {person.id !== room.host && person.canHost && (
              <button
                type="button"
                class="button"
                onClick={() => hosting.run(() => act("/host", { player: person.id }))}
              >
                {t("owner.rooms.makeHost")}
              </button>
            )}
            <button type="button" class="button forget" onClick={() => setDoomed(person)}>
              {t("owner.rooms.forget")}
            </button>
          </div>
        </fieldset>
      ))}
      <Outcome of={hosting} done={t("owner.saved")} />
      <a class="button wide" href={`/r/${room.code}`}>
        {t("owner.rooms.enter")}
      </a>
      <button type="button" class="button danger wide" onClick={() => setDoomed("room")}>
        {remove}
      </button>
      <button type="button" class="button wide" onClick={onBack}>
        {t("owner.back")}
      </button>
    </div>
  );
}
