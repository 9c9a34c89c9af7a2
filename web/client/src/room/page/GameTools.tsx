import { type Game, hintsPerGame, type Side } from "../../api/protocol";
import { t } from "../../i18n";
import { useHere } from "../context";
import { Button } from "../controls";
import { Lazy, parts } from "../Lazy";
import { mayGiveHeadStart } from "../places";
import { openSheet } from "../route";
import type { Play } from "./usePlay";

/** A side game that ends sooner is no game. */
const countedPlies = 6;

export interface ToolProps {
  game: Game;
  side: Side;
  play: Play;
}

/** The dock of someone who is playing. */
export function GameTools(props: ToolProps) {
  const { game, side } = props;
  const { onMain, sendAs } = useHere();
  const early = !onMain && !game.level && game.ply < countedPlies;
  const resign = () =>
    openSheet({
      name: "confirm",
      title: t("room.resign.title"),
      detail: t(early ? "room.resign.early" : "room.resign.detail", { side: t(`room.side.${side}`) }),
      action: t("room.resign"),
      stands: ({ live }) => live?.id === game.id && (!early || live.ply < countedPlies),
      act: () => sendAs(game[side], { type: "resign", game: game.id }),
    });

  return (
    <>
      {game.level ? (
        <Lazy part={parts.ladder}>{({ ComputerTools }) => <ComputerTools {...props} />}</Lazy>
      ) : (
        <>
          <FairTool {...props} />
          <PauseTool {...props} />
          <DrawTool {...props} />
        </>
      )}
      <Button look="tool" icon="flag" onClick={resign}>
        {t("room.resign")}
      </Button>
    </>
  );
}

/** A Chhota khiladi's hints. Anyone else can give a head start, until they move. */
function FairTool({ game, side, play }: ToolProps) {
  const { myTurn, player } = useHere();
  const person = player(game[side]);
  if (!person?.little) return person && mayGiveHeadStart(game, side) ? <HeadStartTool /> : null;
  const left = hintsPerGame - (game.hints?.[side] ?? 0);
  return (
    <Button look="tool" icon="bulb" disabled={!myTurn || left < 1} onClick={play.askHint}>
      {t("room.hint")} ({left})
    </Button>
  );
}

export function HeadStartTool() {
  return (
    <Button look="tool" icon="gift" onClick={() => openSheet({ name: "headStart" })}>
      {t("room.headStart")}
    </Button>
  );
}

function PauseTool({ game, side }: ToolProps) {
  const { playing, sendAs } = useHere();
  const asked = game.pauseRequest === side;
  const withdraw = () => sendAs(game[side], { type: "declinePause", game: game.id });
  /** Two people on one phone need not ask each other. */
  async function ask() {
    for (const id of playing) if (!(await sendAs(id, { type: "pause", game: game.id }))) return;
  }
  return (
    <Button look="tool" icon="pause" disabled={game.pause !== null} onClick={asked ? withdraw : ask}>
      {t(asked ? "room.pause.withdraw" : "room.pause")}
    </Button>
  );
}

export function DrawTool({ game, side, offer }: ToolProps & { offer?(): unknown }) {
  const { sendAs } = useHere();
  return (
    <Button
      look="tool"
      icon="equal"
      disabled={!game.mayOfferDraw[side] || game.drawOffer === side}
      onClick={offer ?? (() => sendAs(game[side], { type: "offerDraw", game: game.id }))}
    >
      {t("room.draw")}
    </Button>
  );
}
