import type { Game, Side, Teams } from "../../../api/protocol";
import { t } from "../../../i18n";
import { useHere } from "../../context";
import { Button } from "../../controls";
import { openSheet } from "../../route";
import { openLineup } from "../Onlooker";
import { proposer } from "./proposals";

/** The dock of someone whose team is playing. */
export function TeamTools({ teams, game, side }: { teams: Teams; game: Game; side: Side }) {
  const here = useHere();
  const draw = proposer(here, teams, game, side, "offerDraw");
  const resign = proposer(here, teams, game, side, "resign");
  const asked = game.pauseRequest === side;
  const withdrawal = t("formats.withdraw");
  const askToResign = () =>
    openSheet({
      name: "confirm",
      title: t("room.resign.title"),
      detail: t(resign.needed > 1 ? "formats.resign.detail" : "room.resign.detail", {
        needed: resign.needed,
        side: t(`room.side.${side}`),
      }),
      action: t("room.resign"),
      stands: ({ live }) => live?.id === game.id,
      act: resign.send,
    });

  return (
    <>
      <Button look="tool" icon="people" onClick={openLineup}>
        {t("formats.teams")}
      </Button>
      <Button
        look="tool"
        icon="pause"
        disabled={game.pause !== null}
        onClick={() => here.sendAs(game[side], { type: asked ? "declinePause" : "pause", game: game.id })}
      >
        {t(asked ? "room.pause.withdraw" : "room.pause")}
      </Button>
      <Button
        look="tool"
        icon="equal"
        disabled={!game.mayOfferDraw[side] || game.drawOffer === side}
        onClick={draw.withdraw ?? draw.send}
      >
        {draw.withdraw ? withdrawal : draw.count > 0 ? draw.counted(t("formats.draw")) : t("room.draw")}
      </Button>
      <Button look="tool" icon="flag" onClick={resign.withdraw ?? askToResign}>
        {resign.withdraw ? withdrawal : resign.counted(t("room.resign"))}
      </Button>
    </>
  );
}
