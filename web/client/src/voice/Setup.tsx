// What the sheets say on the way to a working microphone.
import { useSeconds } from "../api/clock";
import { hasString, t } from "../i18n";
import { useHere } from "../room/context";
import { closeSheet } from "../room/route";
import { browserOf } from "./browser";
import type { MicProblem } from "./microphone";
import type { Setup } from "./useCall";

/** Shows the [bracketed] parts of a text as the buttons that they name. */
function Step({ text }: { text: string }) {
  return <li>{text.split(/[[\]]/).map((part, i) => (i % 2 ? <b key={part}>{part}</b> : part))}</li>;
}

function Steps({ texts }: { texts: string[] }) {
  return (
    <ol class="voice-steps">
      {texts.map((text) => (
        <Step key={text} text={text} />
      ))}
    </ol>
  );
}

/** Tells a player how long their game will wait for them. */
function TimeLeft({ otherwise }: { otherwise?: string }) {
  const { room, seated, player, playerGame } = useHere();
  const me = player(room.you);
  const counting = useSeconds(me?.micSetup);
  const playing = seated.includes(room.you) || playerGame(room.you) !== undefined;
  if (playing && counting) {
    const time = `${Math.floor(counting / 60)}:${String(counting % 60).padStart(2, "0")}`;
    return <p class="dim">{t("voice.clockWaits", { time })}</p>;
  }
  if (playing && (counting === 0 || me?.micLeftMs === 0))
    return (
      <p class="problem" role="alert">
        {t("voice.clockRuns")}
      </p>
    );
  return otherwise ? <p class="dim">{otherwise}</p> : null;
}

export function CrossingSteps({ crossing, error }: Setup) {
  const browser = browserOf(navigator.userAgent);
  const steps = [1, 2, 3].map((n) => `voice.steps.${browser}.${n}`).filter(hasString);
  return (
    <>
      {error && <p role="alert">{error}</p>}
      {!error && !crossing?.warning && <p role="status">{t("voice.connecting")}</p>}
      {crossing?.warning && (
        <>
          <p>{t("voice.warning")}</p>
          <Steps texts={[...steps.map((key) => t(key)), t("voice.steps.allow")]} />
          <TimeLeft otherwise={t("voice.placeKept")} />
        </>
      )}
      <div class="voice-actions">
        {crossing?.warning && (
          <a class="button primary wide" href={crossing.url}>
            {t("voice.goOn")}
          </a>
        )}
        <button type="button" class="button wide" onClick={closeSheet}>
          {t("voice.onlyListen")}
        </button>
      </div>
    </>
  );
}

export function ProblemAdvice({ problem, onRetry }: { problem: MicProblem; onRetry(): void }) {
  const safari = browserOf(navigator.userAgent) === "safari";
  const steps = [
    t(safari ? "voice.refused.safari" : "voice.refused.other"),
    t("voice.refused.phone"),
    t("voice.refused.retry"),
  ];
  return (
    <>
      <p>{t(`voice.problem.${problem}`)}</p>
      {problem === "refused" && <Steps texts={steps} />}
      <TimeLeft />
      <div class="voice-actions">
        <button type="button" class="button primary wide" onClick={onRetry}>
          {t("voice.retry")}
        </button>
        <button type="button" class="button wide" onClick={closeSheet}>
          {t("voice.onlyListen")}
        </button>
      </div>
    </>
  );
}
