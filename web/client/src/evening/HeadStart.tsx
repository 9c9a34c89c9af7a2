import { useState } from "preact/hooks";
import { maxHeadStart, type Side } from "../api/protocol";
import { pieceArt } from "../board/art";
import { opponent, sides } from "../board/notation";
import { t } from "../i18n";
import { useHere } from "../room/context";
import { Button, Choices } from "../room/controls";
import { mayGiveHeadStart } from "../room/places";
import { closeSheet } from "../room/route";

const everyStep = Array.from({ length: maxHeadStart + 1 }, (_, steps) => steps);

/** What the steps are worth to a side, or to each while the sides are not known. */
function Worth({ steps, to }: { steps: number; to?: Side }) {
  return (
    <>
      {(steps === 0 ? [] : to ? [to] : sides).map((side) => (
        <small key={side} class="worth">
          <img src={pieceArt[side]} alt="" />
          {!to && `${t(`room.side.${side}`)}: `}
          {t(`evening.worth.${side}.${steps}`)}
        </small>
      ))}
    </>
  );
}

/** A head start in one row, for a sheet that is about something else. */
export function Steps({ label, steps, set }: { label: string; steps: number; set(steps: number): unknown }) {
  const options = everyStep.map((value) => ({ value, label: value || t("evening.steps.none") }));
  return (
    <div class="steps">
      <h2>{label}</h2>
      <Choices label={label} options={options} value={steps} set={set} />
      <Worth steps={steps} />
    </div>
  );
}

/** What this phone's owner will give in their next game. */
export function NextHeadStart() {
  const { room, player, send } = useHere();
  const set = (steps: number) => send({ type: "headStart", steps });
  return <Steps label={t("evening.give.next")} steps={player(room.you)?.gives ?? 0} set={set} />;
}

/** Gives a head start in the game that is just beginning, or else in the next. */
export function GiveHeadStart() {
  const { room, live, playing, seated, player, briefName, sendAs } = useHere();
  const game = live && !live.level && playing.length > 0 ? live : undefined;
  const mayGive = game
    ? sides.filter((side) => mayGiveHeadStart(game, side)).map((side) => game[side])
    : [room.holder, room.challenger];
  const own = (game ? playing : seated).filter((id) => mayGive.includes(id));
  const givers = game || own.length > 0 ? own : [room.you];
  const [chosen, choose] = useState<string>();
  const giver = givers.find((id) => id === chosen) ?? givers.find((id) => !player(id)?.little) ?? givers[0];
  if (!giver) return <p>{t("evening.give.tooLate")}</p>;

  const to = game && opponent(game.bagh === giver ? "bagh" : "bakri");
  const given = game ? 0 : (player(giver)?.gives ?? 0);
  async function give(steps: number) {
    if (steps === given || (await sendAs(giver as string, { type: "headStart", steps, game: game?.id })))
      closeSheet();
  }

  return (
    <div class="stack">
      {givers.length > 1 && (
        <Choices<string>
          label={t("evening.give.who")}
          options={givers.map((value) => ({
            value,
            label: t("evening.give.by", { name: briefName(value) }),
          }))}
          value={giver}
          set={choose}
        />
      )}
      <p>{game && to ? t("evening.give.now", { name: briefName(game[to]) }) : t("evening.give.about")}</p>
      <div class="rows">
        {everyStep.map((steps) => (
          <Button key={steps} look={steps === given ? "row given" : "row"} onClick={() => give(steps)}>
            <b>{t(`evening.steps.${steps}`)}</b>
            {steps === given && <span class="visually-hidden">{t("evening.give.chosen")}</span>}
            <Worth steps={steps} to={to} />
          </Button>
        ))}
      </div>
    </div>
  );
}
