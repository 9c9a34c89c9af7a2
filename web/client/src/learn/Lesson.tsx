import { useEffect, useRef, useState } from "preact/hooks";
import { explain } from "../api/http";
import { pieceArt } from "../board/art";
import { Board } from "../board/Board";
import { parseMoves, parsePosition } from "../board/notation";
import { t } from "../i18n";
import { classes } from "../lib/style";
import { type Step, steps } from "./steps";
import { useExercise } from "./useExercise";

/** While not `shown` it draws nothing, and keeps its place. */
export function Lesson({ shown, onFinish }: { shown: boolean; onFinish(): void }) {
  const [index, setIndex] = useState(0);
  const step = steps[index] ?? steps[0];
  const onNext = () => (index + 1 < steps.length ? setIndex(index + 1) : onFinish());
  return <Exercise key={step.name} step={step} number={index + 1} shown={shown} onNext={onNext} />;
}

interface Props {
  step: Step;
  number: number;
  shown: boolean;
  onNext(): void;
}

function Exercise({ step, number, shown, onNext }: Props) {
  const { start, outcome, refusal, missed, move, refuse, again } = useExercise(step);
  const board = outcome?.board ?? start.value;
  const failed = outcome?.passed === false;
  const mayRetry = failed || start.error !== undefined;
  const saying = outcome ? (outcome.passed ? "done" : "missed") : "task";
  const side = parsePosition(step.position).turn;

  // After a miss, show what the tigers can now do.
  const replies = failed && side === "bakri" ? parseMoves(board?.legal) : [];
  const punishing = replies.filter(({ over, from = "" }) => over || step.escapes?.includes(from));

  // Keyboards and screen readers follow along: to each new task, then to the way on.
  const heading = useRef<HTMLHeadingElement>(null);
  const onward = useRef<HTMLButtonElement>(null);
  useEffect(() => (outcome ? onward : heading).current?.focus(), [outcome, shown]);
  if (!shown) return null;

  return (
    <div class="lesson">
      <div class="lesson-words">
        <div class="lesson-head">
          <h2 ref={heading} tabIndex={-1}>
            {t(`learn.${step.name}.title`)}
          </h2>
          <div
            class="lesson-progress"
            role="img"
            aria-label={t("learn.progress", { step: number, steps: steps.length })}
          >
            {steps.map(({ name }, i) => (
              <span key={name} class={classes(i < number && "reached")} />
            ))}
          </div>
        </div>
        <div class={classes("lesson-says", refusal ? "refused" : saying)}>
          <img src={pieceArt[side]} alt="" />
          <p role="status">{refusal ? explain(refusal) : t(`learn.${step.name}.${saying}`)}</p>
        </div>
      </div>
      <div class="lesson-board">
        <Board
          position={board?.position ?? step.position}
          last={outcome?.last}
          trapped={board?.trapped}
          danger={board?.threatened}
          winner={board?.winner}
          highlights={missed && !outcome ? step.clue : undefined}
          arrows={punishing.map(({ text }) => ({ move: text, tone: "bad" }))}
          legal={start.value?.legal}
          onMove={outcome || !start.value ? undefined : move}
          onRefuse={refuse}
        />
      </div>
      <div class="part-buttons lesson-buttons">
        {mayRetry && (
          <button ref={onward} type="button" class="button primary" onClick={again}>
            {t("learn.again")}
          </button>
        )}
        {outcome?.passed ? (
          <button ref={onward} type="button" class="button primary" onClick={onNext}>
            {t(number === steps.length ? "learn.finish" : "learn.next")}
          </button>
        ) : (
          <button key="skip" type="button" class="button" onClick={onNext}>
            {t("learn.skip")}
          </button>
        )}
      </div>
    </div>
  );
}
