// The dock during a game against the computer, and after one.
import { t } from "../../i18n";
import { useHere } from "../context";
import { Button } from "../controls";
import { news } from "../messages";
import { DrawTool, type ToolProps } from "../page/GameTools";
import { openSheet } from "../route";
import { rungAfter } from "./offer";

export function ComputerTools(props: ToolProps) {
  const { game, side, play } = props;
  const { myTurn, sendAs } = useHere();
  const send = (type: "takeBack" | "offerDraw" | "stand") => sendAs(game[side], { type, game: game.id });

  /** Asks first, while the game is for a star. */
  function atCost(detail: string, action: string, act: () => Promise<unknown>) {
    if (!game.forStar) return act();
    const title = t("ladder.cost");
    return openSheet({
      name: "confirm",
      title,
      detail,
      action,
      act,
      stands: ({ live }) => live?.id === game.id,
    });
  }
  const hint = () => atCost(t("ladder.cost.hint"), t("room.hint"), play.askHint);
  const takeBack = () => atCost(t("ladder.cost.takeBack"), t("room.takeBack"), () => send("takeBack"));
  // Only against the Ustaad might anyone expect a star for a draw.
  const draw = () => atCost(t("ladder.cost.draw"), t("room.draw"), () => send("offerDraw"));
  async function later() {
    if ((await send("stand")) && game.ply > 0) news.show(t("room.later.done"));
  }

  return (
    <>
      <Button look="tool" icon="bulb" disabled={!myTurn} onClick={hint}>
        {t("room.hint")}
      </Button>
      <Button look="tool" icon="undo" disabled={!game.canTakeBack} onClick={takeBack}>
        {t("room.takeBack")}
      </Button>
      <Button look="tool" icon="pause" onClick={later}>
        {t("room.later")}
      </Button>
      <DrawTool {...props} offer={game.level === "ustaad" ? draw : undefined} />
    </>
  );
}

/** The big button after a game: up a rung after a win. */
export function PlayOn() {
  const next = rungAfter(useHere().game);
  return (
    <Button look="button primary" icon="play" onClick={() => openSheet({ name: "computer" })}>
      {next ? t("ladder.playNext", { name: t(`room.level.${next}`) }) : t("room.again")}
    </Button>
  );
}
