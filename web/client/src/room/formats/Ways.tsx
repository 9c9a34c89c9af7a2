import type { Command } from "../../api/protocol";
import { t } from "../../i18n";
import { classes } from "../../lib/style";
import { Icon, type IconName } from "../../ui/Icon";
import { useHere } from "../context";
import { Button } from "../controls";
import { closeSheet, openSheet } from "../route";
import { cupTitle } from "./cup/wording";
import { runningCup } from "./running";
import { Steering } from "./Steering";

const fewestForTeams = 2;
const fewestForCup = 3;

/** The ways that a room can play, or the one that it is in the middle of. */
export function Ways() {
  const { room, send } = useHere();
  const cup = runningCup(room);
  const open = () => openSheet({ name: "lineup" });
  if (cup || (room.teams && room.teams.stage !== "over")) {
    return (
      <>
        <Button look="way current" icon={cup ? "cup" : "people"} onClick={open}>
          <b>{cup ? cupTitle(cup) : t("formats.teams")}</b>
          <small>{t(cup ? "formats.cup.see" : "formats.teams.arrange")}</small>
        </Button>
        <Steering />
      </>
    );
  }

  const people = room.players.filter(({ present, sitsOut }) => present && !sitsOut).length;
  const optedOut = room.players.some(({ present, sitsOut }) => present && sitsOut);
  const way = (name: string, icon: IconName, command: Command, fewest: number, then: () => void) => (
    <Button
      look="way"
      icon={icon}
      disabled={people < fewest || Boolean(room.lastGame)}
      onClick={() => send(command).then((done) => done && then())}
    >
      <b>{t(`formats.${name}`)}</b>
      <small>{t(`formats.${name}.about`)}</small>
      {people < fewest && (
        <small class="needs">
          {t("formats.needs", { count: fewest })}
          {optedOut && ` ${t("formats.needs.optedOut")}`}
        </small>
      )}
    </Button>
  );
  return (
    <>
      <button
        type="button"
        class={classes("way", !room.teams && "current")}
        aria-current={!room.teams}
        onClick={() => (room.teams ? send({ type: "endFormat" }).then(closeSheet) : closeSheet())}
      >
        <Icon name="board" />
        <span>
          <b>{t("formats.ordinary")}</b>
          <small>{t("formats.ordinary.about")}</small>
        </span>
      </button>
      {way("teams", "people", { type: "startTeams" }, fewestForTeams, open)}
      {way("cup2", "cup", { type: "startCup", rounds: 2 }, fewestForCup, closeSheet)}
      {way("cup4", "cup", { type: "startCup", rounds: 4 }, fewestForCup, closeSheet)}
    </>
  );
}
