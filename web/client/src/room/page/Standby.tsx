import { useSeconds } from "../../api/clock";
import type { Clock } from "../../api/protocol";
import { t } from "../../i18n";
import { classes } from "../../lib/style";
import type { Here } from "../context";
import { Button } from "../controls";
import { seatAwaits } from "../places";

/** A game that this phone is waiting for, or one that is waiting for it. Play goes on meanwhile. */
export interface Wait {
  text: string;
  clock?: Clock;
  /** It is the others who are waiting. */
  pressing?: boolean;
  label: string;
  act(): unknown;
}

export function waitOf({ room, ask, computerGame, briefName, send, sendAs }: Here): Wait | undefined {
  if (computerGame && seatAwaits(room, room.you)) {
    return {
      text: t("room.line.yourTurn"),
      pressing: true,
      label: t("room.line.sit"),
      act: () => send({ type: "stand", game: computerGame.id }),
    };
  }
  if (!ask) return undefined;
  const forGuest = ask.from !== room.you;
  return {
    text: ask.to
      ? t("room.ask.invited", { name: briefName(ask.to) })
      : t(forGuest ? "room.ask.other" : "room.ask.yours", { name: briefName(ask.from) }),
    clock: ask.clock,
    label: t("room.cancel"),
    act: () => sendAs(ask.from, { type: "cancelAsk" }),
  };
}

export function Standby({ wait: { text, clock, pressing, label, act } }: { wait: Wait }) {
  const seconds = useSeconds(clock);
  return (
    <div class={classes("standby", pressing && "pressing")}>
      {!pressing && <i aria-hidden="true">{seconds}</i>}
      <p role="alert">{text}</p>
      <Button look={classes("button", pressing && "primary")} onClick={act}>
        {label}
      </Button>
    </div>
  );
}
