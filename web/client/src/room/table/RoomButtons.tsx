import { t } from "../../i18n";
import { useArmed } from "../../lib/useArmed";
import { type Here, mayQueue, useHere } from "../context";
import { Button, type ButtonProps } from "../controls";
import { HomeButton, KeptGameButton } from "../doors";
import { useKeptGames } from "../keptGames";
import { openSheet } from "../route";

/** The dock of someone who is not playing: one large button, and small ones beside it. */
export function RoomButtons() {
  const here = useHere();
  const { room, seated, withComputer, sendAs } = here;
  const [sitter] = seated;
  const ended = Boolean(room.game?.result);
  const main = mainButton(here);
  return (
    <>
      {main}
      {ended && (
        <Button look={main ? "tool" : "button"} icon="undo" onClick={() => openSheet({ name: "last" })}>
          {t("room.lookBack")}
        </Button>
      )}
      {sitter && !withComputer && (
        <Undo look="tool" icon="door" onClick={() => sendAs(sitter, { type: "stand" })}>
          {t("room.stand")}
        </Undo>
      )}
    </>
  );
}

function mainButton(here: Here) {
  const { room, mine, seated, withComputer, briefName, send, sendAs } = here;
  const { game, you } = room;
  const play = (label: string, action: () => unknown) => (
    <Button look="button primary" icon="play" onClick={action}>
      {label}
    </Button>
  );

  if (withComputer && room.queue.length === 0)
    return play(t("room.again"), () => openSheet({ name: "computer" }));
  const again = game?.result && [game.bagh, game.bakri].find((id) => mine.includes(id) && mayQueue(here, id));
  if (again) {
    const label = again === you ? t("room.again") : t("room.againFor", { name: briefName(again) });
    return play(label, () => sendAs(again, { type: "queue" }));
  }
  if (room.queue.includes(you)) {
    return (
      <Undo onClick={() => send({ type: "unqueue" })}>
        {t("room.unqueue", { place: room.queue.indexOf(you) + 1 })}
      </Undo>
    );
  }
  if (room.phase === "waiting" && !room.call) return room.aside ? <HomeButton /> : <Meanwhile />;
  return seated.includes(you) ? null : play(t("room.queue"), () => send({ type: "queue" }));
}

/** Something to do while nobody is playing. */
function Meanwhile() {
  const games = useKeptGames(useHere().room.code);
  if (games.length > 0) return <KeptGameButton games={games} />;
  return (
    <Button icon="bulb" onClick={() => openSheet({ name: "lesson" })}>
      {t("room.learn")}
    </Button>
  );
}

/** A button that can appear where the one that it undoes was, so that a double tap would land on it. */
function Undo(props: ButtonProps) {
  return <Button {...props} onClick={useArmed().guard(props.onClick)} />;
}
