import { useState } from "preact/hooks";
import { setLanguage, t, useLanguage } from "../i18n";
import { Outcome, submit, useAction } from "./action";
import { base, change, type State } from "./api";
import { Restore } from "./Backup";
import { Country } from "./Country";
import { Field } from "./Field";
import { Join } from "./Join";
import { LanguageChoice } from "./LanguageChoice";
import { NewPin } from "./NewPin";
import { Stick } from "./Stick";

/** The way in to a box that has no owner: the code that only its TV shows. */
export function SetUpCode() {
  const [code, setCode] = useState("");
  const action = useAction();
  return (
    <form class="stack chalked" onSubmit={submit(() => action.run(() => change("/setup", { code })))}>
      <Field label={t("owner.pin.code")} digits="code" value={code} set={setCode} />
      <button type="submit" class="button primary wide">
        {t("owner.setUp.start")}
      </button>
      <Outcome of={action} />
      <p class="dim">{t("owner.setUp.where")}</p>
    </form>
  );
}

// The Wi-Fi comes last, because this phone then loses the box.
const allSteps = ["language", "country", "pin", "backup", "card", "wifi"] as const;
const radioSteps: readonly string[] = ["country", "card", "wifi"];

/** Each step takes effect at once, so a phone that is locked half-way loses nothing. */
export function SetUp({ box, onDone }: { box: State; onDone(): void }) {
  const [steps] = useState(() => allSteps.filter((step) => box.wifi.available || !radioSteps.includes(step)));
  const [at, setAt] = useState(0);
  const step = steps[at] ?? "language";
  const next = () => (at + 1 < steps.length ? setAt(at + 1) : onDone());
  const onward = (label: string) => (
    <button key={step} type="button" class="button wide" onClick={next}>
      {label}
    </button>
  );
  return (
    <section class="stack chalked">
      <div aria-live="polite">
        <p class="dim">{t("owner.setUp.step", { step: at + 1, steps: steps.length })}</p>
        <h2>{t(`owner.setUp.title.${step}`)}</h2>
      </div>
      {step === "language" && <Language onDone={next} />}
      {step === "country" && <Country current={box.wifi.country} onDone={next} />}
      {step === "pin" && <NewPin onDone={next} />}
      {step === "backup" && (
        <>
          <Stick box={box} />
          <Restore />
          {onward(t("owner.setUp.next"))}
        </>
      )}
      {step === "card" && (
        <>
          <p>{t("owner.setUp.card")}</p>
          <a class="button primary wide" href={`${base}/card.pdf`} download>
            {t("owner.topic.card")}
          </a>
          {onward(t("owner.setUp.next"))}
        </>
      )}
      {step === "wifi" && (
        <>
          <p>{t("owner.setUp.wifi")}</p>
          <Join box={box} onDone={onDone} />
          {onward(t("owner.setUp.finish"))}
        </>
      )}
    </section>
  );
}

function Language({ onDone }: { onDone(): void }) {
  const language = useLanguage();
  const action = useAction();
  return (
    <form
      class="stack"
      onSubmit={submit(() => action.run(() => change("/language", { language }).then(onDone)))}
    >
      <LanguageChoice label={t("owner.setUp.language")} chosen={language} onChoose={setLanguage} />
      <button type="submit" class="button primary wide">
        {t("owner.setUp.next")}
      </button>
      <Outcome of={action} />
    </form>
  );
}
