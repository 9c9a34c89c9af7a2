import { useState } from "preact/hooks";
import type { Side, Teams } from "../../../api/protocol";
import { pieceArt } from "../../../board/art";
import { opponent, sides } from "../../../board/notation";
import { t } from "../../../i18n";
import { useBack } from "../../../lib/back";
import { classes } from "../../../lib/style";
import { Avatar } from "../../Avatar";
import { useHere } from "../../context";
import { Button } from "../../controls";
import { Name } from "../../Name";
import { closeSheet } from "../../route";
import { TextForm } from "../../TextForm";

export const teamName = ({ names, ids }: Teams, side: Side) => names[side] || t(`room.${ids[side]}`);

/** Who is in each team. The host names them here, and moves people across. */
export function TeamsSheet({ teams }: { teams: Teams }) {
  const { session, isHost, room } = useHere();
  const [naming, setNaming] = useState<Side>();
  const back = () => setNaming(undefined);
  useBack(back, naming !== undefined);
  if (naming && isHost) {
    return (
      <>
        <TextForm
          label={t("formats.teams.nameFor", { name: teamName(teams, naming) })}
          action={t("formats.teams.save")}
          initial={teams.names[naming]}
          submit={(name) => session.perform({ type: "nameTeam", side: naming, name }).then(back)}
        />
        <Button onClick={back}>{t("room.cancel")}</Button>
      </>
    );
  }
  return (
    <>
      {isHost && <p class="dim">{t("formats.teams.howToMove")}</p>}
      <div class="teams">
        {sides.map((side) => (
          <Team key={side} teams={teams} side={side} rename={() => setNaming(side)} />
        ))}
      </div>
      {isHost && room.game?.ply === 0 && (
        <Button look="button primary" icon="play" onClick={closeSheet}>
          {t("formats.teams.ready")}
        </Button>
      )}
      <p class="dim">{t("formats.teams.rules")}</p>
    </>
  );
}

function Team({ teams, side, rename }: { teams: Teams; side: Side; rename(): void }) {
  const { room, isHost, player, nameOf, send } = useHere();
  const person = (id: string) => (
    <>
      <Avatar face={player(id)?.face} />
      <Name of={nameOf(id)} />
    </>
  );
  return (
    <section class={classes("team", side)} aria-label={teamName(teams, side)}>
      <header>
        <img src={pieceArt[side]} alt={t(`room.side.${side}`)} />
        <h2 dir="auto">{teamName(teams, side)}</h2>
      </header>
      <ul>
        {teams[side].map((id) => (
          <li key={id} class={classes(id === room.you && "own", !player(id)?.present && "away")}>
            {isHost ? (
              <button
                type="button"
                disabled={teams[side].length === 1}
                onClick={() => send({ type: "moveToTeam", player: id, side: opponent(side) })}
              >
                {person(id)}
                <i aria-hidden="true" />
              </button>
            ) : (
              <div>{person(id)}</div>
            )}
          </li>
        ))}
      </ul>
      {isHost && <Button onClick={rename}>{t("formats.teams.name")}</Button>}
    </section>
  );
}
