import type { ComponentChildren } from "preact";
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

interface Listing {
  rooms: Room[];
  /** People whom the box remembers, and who are in no room. */
  roomless: Person[];
}

/** Stands for the roomless where a room's code would. */
const nowhere = "";

type Act = (path: string, body?: object) => Promise<void>;

export function Rooms() {
  const [{ rooms, roomless }, setListing] = useState<Listing>({ rooms: [], roomless: [] });
  const [code, setCode] = useState<string>();
  const loading = useAction();
  const turns = useRef({ asked: 0, shown: 0 }).current;
  async function load() {
    const mine = ++turns.asked;
    const answer = await read<Listing>("/rooms");
    // A late answer from before a deletion must not put the person back on the screen.
    if (mine < turns.shown) return;
    turns.shown = mine;
    setListing(answer);
  }
  useEffect(() => {
    loading.run(load);
    // A list that cannot be fetched stays as it was.
    const timer = setInterval(() => document.hidden || load().catch(() => undefined), refreshMs);
    return () => clearInterval(timer);
  }, []);

  const open = rooms.find((room) => room.code === code);
  const back = () => setCode(undefined);
  // A person goes from the whole box through any room.
  const act: Act = (path, body) => change(`/rooms/${open?.code ?? "HOME"}${path}`, body).then(load);
  if (open) return <OneRoom room={open} act={act} onBack={back} />;
  if (code === nowhere) return <Roomless people={roomless} act={act} onBack={back} />;

  const row = (key: string, label: string, people: Person[]) => (
    <button key={key} type="button" class="button row" onClick={() => setCode(key)}>
      <span>{label}</span>
      <span class="dim">{t("owner.rooms.people", { count: people.length })}</span>
    </button>
  );
  return (
    <div class="stack">
      <Outcome of={loading} />
      {rooms.map((room) => row(room.code, title(room), room.people))}
      {roomless.length > 0 && row(nowhere, t("owner.rooms.roomless"), roomless)}
    </div>
  );
}

function Forget({ person, act, onDone }: { person: Person; act: Act; onDone(): void }) {
  const forget = () => act("/forget", { player: person.id }).then(onDone);
  return (
    <Confirm yes={t("owner.rooms.forget")} onYes={forget} onNo={onDone}>
      <h2>
        <bdi>{person.name}</bdi>
      </h2>
      <p>{t("owner.rooms.askForget")}</p>
    </Confirm>
  );
}

interface PersonProps {
  person: Person;
  onForget(person: Person): void;
  children?: ComponentChildren;
}

function OnePerson({ person, onForget, children }: PersonProps) {
  return (
    <fieldset class="person">
      <legend>
        <bdi>{person.name}</bdi>{" "}
        {person.points !== undefined && (
          <span class="dim">{t("owner.rooms.points", { points: person.points })}</span>
        )}
      </legend>
      <div>
        {children}
        <button type="button" class="button forget" onClick={() => onForget(person)}>
          {t("owner.rooms.forget")}
        </button>
      </div>
    </fieldset>
  );
}

function Roomless({ people, act, onBack }: { people: Person[]; act: Act; onBack(): void }) {
  const [doomed, setDoomed] = useState<Person>();
  useBack(onBack);
  if (doomed) return <Forget person={doomed} act={act} onDone={() => setDoomed(undefined)} />;
  return (
    <div class="stack">
      <h2>{t("owner.rooms.roomless")}</h2>
      {people.map((person) => (
        <OnePerson key={person.id} person={person} onForget={setDoomed} />
      ))}
      <button type="button" class="button wide" onClick={onBack}>
        {t("owner.back")}
      </button>
    </div>
  );
}

function OneRoom({ room, act, onBack }: { room: Room; act: Act; onBack(): void }) {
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
  if (doomed) return <Forget person={doomed} act={act} onDone={spare} />;
  return (
    <div class="stack">
      <h2>{title(room)}</h2>
      <p class="dim">{t("owner.rooms.takeOver")}</p>
      {room.people.map((person) => (
        <OnePerson key={person.id} person={person} onForget={setDoomed}>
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
        </OnePerson>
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
