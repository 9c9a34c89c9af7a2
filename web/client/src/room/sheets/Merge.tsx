import { useEffect, useState } from "preact/hooks";
import { get, roomUrl } from "../../api/http";
import type { Person, Records } from "../../api/protocol";
import { t } from "../../i18n";
import { useHere } from "../context";
import { Button, Loading } from "../controls";
import { Family } from "../entry/Faces";
import { useKnownPeople } from "../entry/useKnownPeople";
import { openSheet } from "../route";

/** The host makes one person of two. `first` is one of them, if the host came from their sheet. */
export function Merge({ first }: { first?: string }) {
  const { room, player, send } = useHere();
  const known = useKnownPeople(room.code, "room");
  const [records, setRecords] = useState<Records>();
  useEffect(() => {
    // The points only help to tell people apart.
    get<Records>(roomUrl(room.code, "/records")).then(setRecords, () => undefined);
  }, []);
  const [ids, setIds] = useState(first ? [first] : []);
  if (!known) return <Loading />;

  const pointsOf = (id: string) => (player(id) ?? records?.allTime.find((each) => each.id === id))?.points;
  const note = ({ id }: Person) => (records ? t("room.points", { points: pointsOf(id) ?? 0 }) : "");
  const [one, other] = ids.map((id) => known.find((each) => each.id === id));

  function confirm(into: Person, gone: Person) {
    const names = { name: into.name, other: gone.name };
    openSheet({
      name: "confirm",
      title: t("people.merge.sure", names),
      detail: t("people.merge.detail", names),
      action: t("people.merge.do"),
      act: () => send({ type: "merge", player: gone.id, into: into.id }),
    });
  }

  return (
    <div class="stack who">
      {one && other ? (
        <>
          <h2>{t("people.merge.keep")}</h2>
          <Family
            people={[one, other]}
            note={note}
            choose={(kept) => confirm(kept, kept === one ? other : one)}
          />
        </>
      ) : (
        <>
          <h2>{one ? t("people.merge.second", { name: one.name }) : t("people.merge.first")}</h2>
          <Family
            people={known.filter((each) => each !== one)}
            note={note}
            choose={({ id }) => setIds(one ? [one.id, id] : [id])}
          />
        </>
      )}
      {one && <Button onClick={() => setIds(ids.slice(0, -1))}>{t("people.back")}</Button>}
    </div>
  );
}
