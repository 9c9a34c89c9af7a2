import { useEffect, useState } from "preact/hooks";
import type { Person, Snapshot } from "../../api/protocol";
import { t } from "../../i18n";
import { useBack } from "../../lib/back";
import { Button, Loading } from "../controls";
import { closeSheet } from "../route";
import type { Session } from "../session";
import { syncSettings } from "../settings";
import { namesakeOf, spareFace } from "./choosing";
import { Family, faceCount, Portrait } from "./Faces";
import { giveName } from "./identity";
import { NameForm } from "./NameForm";
import { useClaim } from "./useClaim";
import { useKnownPeople } from "./useKnownPeople";

interface Props {
  session: Session;
  room: Snapshot;
  /** The phone is somebody's, and is being handed on. */
  handOver?: boolean;
}

/** What has been typed and chosen on the way to being someone new. */
interface Draft {
  name: string;
  face?: number;
  taken?: boolean;
}

/** Finds out whose phone this is: one of the family's, or someone new. */
export function WhoAreYou({ session, room, handOver = false }: Props) {
  const [chosen, setChosen] = useState<Person>();
  const [draft, setDraft] = useState<Draft>();
  const known = useKnownPeople(room.code, "box", !chosen && !draft);
  const claim = useClaim(room.code, enter);

  // The room has the last word on names, and also meets people who were named elsewhere.
  const clash = !handOver && room.yourName !== "";
  useEffect(() => {
    if (!clash) return;
    setDraft((now) => ({ ...now, name: room.yourName, taken: true }));
    if (room.namesake) setChosen(room.namesake);
  }, [clash, room.yourName, room.namesake?.id]);

  useBack(() => setDraft(undefined), draft !== undefined);
  useBack(back, Boolean(chosen ?? claim.state));

  // The room can show before a claim's verdict comes, and a sheet opened meanwhile must stay.
  function enter() {
    if (handOver) closeSheet();
    session.open();
    void syncSettings();
  }

  function back() {
    claim.withdraw();
    setChosen(undefined);
  }

  if (claim.state === "waiting") {
    return (
      <div class="who stack waiting">
        <Portrait face={chosen?.face}>{t("people.entry.claiming")}</Portrait>
        <Button onClick={back}>{t("room.cancel")}</Button>
      </div>
    );
  }
  if (claim.state) {
    return (
      <div class="who stack">
        <Portrait face={chosen?.face}>{t(`people.entry.claim.${claim.state}`)}</Portrait>
        {chosen && claim.state === "unanswered" && (
          <Button look="button primary" onClick={() => claim.make(chosen.id)}>
            {t("people.entry.askAgain")}
          </Button>
        )}
        <Button onClick={back}>{t("people.back")}</Button>
      </div>
    );
  }
  if (chosen) {
    const { id, name, face } = chosen;
    return (
      <div class="who stack">
        <Portrait face={face}>
          {t(draft ? "people.entry.isThatYou" : "people.entry.areYou", { name })}
        </Portrait>
        <Button look="button primary" onClick={() => claim.make(id)}>
          {t("people.entry.itsMe")}
        </Button>
        <Button onClick={back}>
          {t(draft ? "people.entry.someoneElse" : "people.entry.notMe", { name })}
        </Button>
      </div>
    );
  }
  if (!known) return <Loading />;

  const others = known.filter(({ id }) => id !== room.you);
  if (others.length > 0 && !draft) {
    return (
      <div class="who choosing">
        <h2>{t(handOver ? "people.handOver.who" : "people.entry.who")}</h2>
        <Family people={others} choose={setChosen} />
        <div class="newcomer">
          <Button look="button primary wide" icon="plus" onClick={() => setDraft({ name: "" })}>
            {t("people.entry.new")}
          </Button>
        </div>
      </div>
    );
  }

  async function submit(name: string, face: number) {
    const namesake = namesakeOf(name, room.namesake ? [room.namesake, ...others] : (known ?? []));
    if (namesake) {
      setDraft({ name, face, taken: true });
      return setChosen(namesake);
    }
    await giveName(name, face, handOver);
    enter();
  }

  return (
    <div class="who choosing stack">
      <NameForm
        key={draft?.name}
        label={t("people.entry.name")}
        action={t("people.entry.join")}
        initial={draft?.name}
        face={draft?.face ?? spareFace(known, faceCount)}
        problem={draft?.taken ? t("errors.name_taken") : undefined}
        submit={submit}
      />
      {others.length > 0 && <Button onClick={() => setDraft(undefined)}>{t("people.entry.notNew")}</Button>}
    </div>
  );
}
