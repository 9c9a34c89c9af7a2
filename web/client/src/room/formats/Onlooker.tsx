import type { ComponentChildren } from "preact";
import { t } from "../../i18n";
import { useHere } from "../context";
import { Button } from "../controls";
import { mainBoard, matchesOf } from "../places";
import { openSheet } from "../route";
import { mayPlayOnTheSide } from "./running";

export const openLineup = () => openSheet({ name: "lineup" });

interface Props {
  /** The wait is long enough for a game against the computer. */
  idle?: boolean;
  /** They take the place of the large button. */
  children?: ComponentChildren;
}

/** The dock of someone with no game just now. */
export function Onlooker({ idle, children }: Props) {
  const { session, room, game, mine, playing, ask, onMain, player, send } = useHere();
  function large() {
    if (matchesOf(room, mine).some(({ board }) => board !== session.sight.get()?.chosen)) {
      return (
        <Button key="back" look="button primary" icon="play" onClick={() => session.show()}>
          {t("room.board.back")}
        </Button>
      );
    }
    if (!onMain) {
      return (
        <Button key="main" icon="board" onClick={() => session.show(mainBoard)}>
          {t("room.board.main")}
        </Button>
      );
    }
    if (mayPlayOnTheSide(room) && !ask) {
      return (
        <Button key="side" look="button primary" icon="play" onClick={() => send({ type: "playNow" })}>
          {t("room.playNow")}
        </Button>
      );
    }
    if (idle || ask) {
      return (
        <Button key="computer" icon="robot" onClick={() => openSheet({ name: "computer" })}>
          {t("room.ask.computer")}
        </Button>
      );
    }
    return (
      <Button key="lineup" icon={room.teams ? "people" : "cup"} onClick={openLineup}>
        {t(room.teams ? "formats.teams.see" : "formats.cup.see")}
      </Button>
    );
  }
  return (
    <>
      {children || large()}
      {room.teams?.stage === "playing" && player(room.you)?.sitsOut && (
        <Button look="tool" icon="people" onClick={() => send({ type: "sitOut", on: false })}>
          {t("formats.teams.join")}
        </Button>
      )}
      {Boolean(game?.result?.number) && (onMain || playing.length > 0) && (
        <Button look="tool" icon="undo" onClick={() => openSheet({ name: "last" })}>
          {t("room.lookBack")}
        </Button>
      )}
    </>
  );
}

/** Opts this phone's owner out, or in again. */
export function SitOutButton() {
  const { room, player, send } = useHere();
  const out = Boolean(player(room.you)?.sitsOut);
  return (
    <Button
      key={out}
      look={out ? "button primary" : "button"}
      onClick={() => send({ type: "sitOut", on: !out })}
    >
      {t(out ? "formats.optIn" : "formats.optOut")}
    </Button>
  );
}
