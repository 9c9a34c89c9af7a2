import crown from "@art/crown.svg";
import { roomUrl } from "../api/http";
import type { Person, Records, Snapshot } from "../api/protocol";
import { listNames, t } from "../i18n";
import { useAnswer } from "../parts/useAnswer";
import { Empty, Waiting } from "./Waiting";
import { eveningName, nameOf } from "./words";

interface Props {
  room: Snapshot;
  revision: string;
  onOpen(evening: number, row: HTMLElement): void;
}

const names = (people: Person[]) => listNames(people.map(nameOf));

/** The evenings that are over, latest first, each under its champions. */
export function Evenings({ room, revision, onOpen }: Props) {
  const answer = useAnswer<Records>(roomUrl(room.code, "/records"), { revision });
  if (!answer.value) return <Waiting answer={answer} />;
  const past = answer.value.evenings.filter(({ number }) => number !== room.evening);
  if (past.length === 0) return <Empty text={t("evening.noneYet")} />;
  return (
    <>
      {past.map((evening) => (
        <button
          key={evening.number}
          type="button"
          class="record-card past-game"
          onClick={(event) => onOpen(evening.number, event.currentTarget)}
        >
          <img src={crown} alt="" />
          <span>
            <b>{names(evening.champions) || t("record.someone")}</b>
            <small>{t("room.points", { points: evening.points })}</small>
            <small>{eveningName(evening)}</small>
            {evening.cupWinners && <small>{t("evening.cupWon", { names: names(evening.cupWinners) })}</small>}
          </span>
        </button>
      ))}
    </>
  );
}
