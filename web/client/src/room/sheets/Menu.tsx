import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { type Observable, useObservable } from "../../lib/observable";
import { isMuted, play, setMuted } from "../../sound";
import { useHere } from "../context";
import { Button, Choices, LanguageSwitch, Toggle } from "../controls";
import { inTeamGame, mayPlayOnTheSide } from "../formats/running";
import { Lazy, parts } from "../Lazy";
import { HomeButton } from "../roomLinks";
import { closeSheet, openSheet } from "../route";
import { settings } from "../settings";
import { stakes } from "../stakes";

function Setting({ label, value }: { label: string; value: Observable<boolean> }) {
  return <Toggle label={label} on={useObservable(value)} set={value.set} />;
}

function SoundSetting() {
  const [on, setOn] = useState(!isMuted());
  function set(next: boolean) {
    setMuted(!next);
    setOn(next);
    play("place");
  }
  return <Toggle label={t("menu.setting.sound")} on={on} set={set} />;
}

function ModeChoice() {
  const { room, isHost, seated, sendAs } = useHere();
  const who = isHost ? room.you : seated[0];
  const options = (["saath", "door"] as const).map((value) => ({ value, label: t(`menu.mode.${value}`) }));
  return (
    <>
      <h2>{t("menu.mode")}</h2>
      {who && (
        <Choices
          label={t("menu.mode")}
          options={options}
          value={room.mode}
          set={(mode) => sendAs(who, { type: "mode", mode })}
        />
      )}
      <p class="dim">{t(`menu.mode.about.${room.mode}`)}</p>
    </>
  );
}

export function Menu() {
  const here = useHere();
  const { room, isHost, seated, ask, computerGame, mine, player, briefName, send, sendAs } = here;
  const asked = stakes(here);
  const leave = () =>
    openSheet({
      name: "confirm",
      title: t("menu.leave"),
      detail: `${asked?.words ?? ""} ${t("menu.leave.detail")}`,
      action: t("menu.leave"),
      stands: (now) => stakes(now)?.key === asked?.key,
      act: () => send({ type: "leave", game: asked?.game }),
    });

  return (
    <div class="stack">
      <LanguageSwitch />
      <div class="rows">
        {computerGame && !ask && mayPlayOnTheSide(room) && (
          <Button
            look="row"
            icon="play"
            onClick={() => send({ type: "playNow" }).then((done) => done && closeSheet())}
          >
            {t("room.playNow")}
          </Button>
        )}
        <Button look="row" icon="bulb" onClick={() => openSheet({ name: "lesson" })}>
          {t("room.learn")}
        </Button>
        <Button look="row" icon="puzzle" onClick={() => openSheet({ name: "puzzles" })}>
          {t("room.puzzles")}
        </Button>
        <Button look="row" icon="cup" onClick={() => openSheet({ name: "tables" })}>
          {t("room.record")}
        </Button>
        {(room.teams ?? room.cup) && (
          <Button look="row" icon="people" onClick={() => openSheet({ name: "lineup" })}>
            {t(room.teams ? "room.teams" : "room.cup")}
          </Button>
        )}
        {mine
          .filter((id) => player(id)?.sitsOut)
          .map((id) => (
            <Button key={id} look="row" icon="plus" onClick={() => sendAs(id, { type: "sitOut", on: false })}>
              {t("menu.optIn", { name: briefName(id) })}
            </Button>
          ))}
        {!inTeamGame(room) && (
          <Button look="row" icon="robot" onClick={() => openSheet({ name: "computer" })}>
            {t("room.computer.title")}
          </Button>
        )}
        {!asked?.game && !computerGame && seated.length === 0 && mayPlayOnTheSide(room) && (
          <Button look="row" icon="people" onClick={() => openSheet({ name: "guest", pair: true })}>
            {t("room.guest.pair")}
          </Button>
        )}
        {Boolean(room.kept) && (
          <Button look="row" icon="pause" onClick={() => openSheet({ name: "kept" })}>
            {t("room.kept")}
          </Button>
        )}
        <Button look="row" icon="gift" onClick={() => openSheet({ name: "headStart" })}>
          {t("menu.headStart")}
        </Button>
        {isHost && (
          <Button look="row" icon="flag" onClick={() => openSheet({ name: "formats" })}>
            {t("room.formats")}
            <small>{t("menu.formats")}</small>
          </Button>
        )}
        {isHost && (
          <Button look="row" icon="tv" onClick={() => openSheet({ name: "tv" })}>
            {t("room.tv")}
          </Button>
        )}
        {isHost && (
          <Button look="row" icon="gear" onClick={() => openSheet({ name: "host" })}>
            {t("room.host.title")}
          </Button>
        )}
        {!isHost && room.hostAway && (
          <Button look="row" icon="gear" onClick={() => send({ type: "takeHost" })}>
            {t("menu.host.take")}
          </Button>
        )}
      </div>
      <h2>{t("menu.setting")}</h2>
      <div class="rows">
        <SoundSetting />
        <Setting label={t("menu.setting.helper")} value={settings.helper} />
        <Setting label={t("menu.setting.confirm")} value={settings.confirmMoves} />
      </div>
      <Lazy quiet part={parts.evening}>
        {({ LittleSwitch }) => <LittleSwitch id={room.you} />}
      </Lazy>
      <ModeChoice />
      <div class="rows">
        <Button look="row" icon="smile" onClick={() => openSheet({ name: "rename", player: room.you })}>
          {t("room.rename")}
        </Button>
        <Button look="row" icon="people" onClick={() => openSheet({ name: "handOver" })}>
          {t("room.handOver")}
        </Button>
        {!room.home && <HomeButton look="row" />}
        <Button look="row" icon="plus" onClick={() => openSheet({ name: "rooms" })}>
          {t("room.rooms")}
        </Button>
        {!asked?.game && (
          <Button look="row" icon="gear" onClick={() => location.assign("/owner")}>
            {t("menu.owner")}
          </Button>
        )}
        <Button look="row" icon="exit" onClick={leave}>
          {t("menu.leave")}
        </Button>
      </div>
    </div>
  );
}
