import type { Game, Side } from "../../api/protocol";
import { t } from "../../i18n";
import { useHere } from "../context";
import { Button } from "../controls";
import { keepGameIn } from "../keptGames";
import { goToRoom, homeCode, openSheet } from "../route";
import type { Play } from "./usePlay";

interface Props {
  game: Game;
  side: Side;
  play: Play;
}

/** The dock of someone who is playing. */
export function GameTools(props: Props) {
  const { game, side } = props;
  const { sendAs } = useHere();
  const resign = () =>
    openSheet({
      name: "confirm",
      title: t("room.resign.title"),
      detail: t("room.resign.detail", { side: t(`room.side.${side}`) }),
      action: t("room.resign"),
      act: () => sendAs(game[side], { type: "resign", game: game.id }),
    });

  return (
    <>
      {game.level ? <ComputerTools {...props} /> : <PauseTool {...props} />}
      <Button
        look="tool"
        icon="equal"
        disabled={!game.mayOfferDraw[side] || game.drawOffer === side}
        onClick={() => sendAs(game[side], { type: "offerDraw", game: game.id })}
      >
        {t("room.draw")}
      </Button>
      <Button look="tool" icon="flag" onClick={resign}>
        {t("room.resign")}
      </Button>
    </>
  );
}

function PauseTool({ game, side }: Props) {
  const { seated, sendAs } = useHere();
  const asked = game.pauseRequest === side;
  const withdraw = () => sendAs(game[side], { type: "declinePause", game: game.id });
  /** Two people on one phone need not ask each other. */
  async function ask() {
    for (const id of seated) if (!(await sendAs(id, { type: "pause", game: game.id }))) return;
  }
  return (
    <Button look="tool" icon="pause" disabled={game.pause !== null} onClick={asked ? withdraw : ask}>
      {t(asked ? "room.pause.withdraw" : "room.pause")}
    </Button>
  );
}

function ComputerTools({ game, side, play }: Props) {
  const { session, room, mine, myTurn, sendAs } = useHere();
  async function later() {
    const ownRoom = !room.home && room.players.every(({ id }) => mine.includes(id));
    if (!ownRoom && !(await sendAs(game[side], { type: "stand" }))) return;
    // In a room of its own the game stays, and it is the player who goes.
    if (session.room.get()?.game?.id !== game.id) return;
    keepGameIn(room.code);
    goToRoom(homeCode);
  }
  return (
    <>
      <Button look="tool" icon="bulb" disabled={!myTurn} onClick={play.askHint}>
        {t("room.hint")}
      </Button>
      <Button
        look="tool"
        icon="undo"
        disabled={!game.canTakeBack}
        onClick={() => sendAs(game[side], { type: "takeBack", game: game.id })}
      >
        {t("room.takeBack")}
      </Button>
      <Button look="tool" icon="pause" onClick={later}>
        {t("room.later")}
      </Button>
    </>
  );
}
