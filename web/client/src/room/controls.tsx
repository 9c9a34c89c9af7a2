// The room page's small controls.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { explain } from "../api/http";
import { type Language, languageCodes, languages, setLanguage, t, useLanguage } from "../i18n";
import { classes } from "../lib/style";
import { Icon, type IconName } from "../ui/Icon";
import { refusal } from "./messages";

export interface ButtonProps {
  /** Until a promise from this settles, more taps do nothing. */
  onClick(event: MouseEvent): unknown;
  /** Class names: "button primary", "tool", "row". */
  look?: string;
  icon?: IconName;
  disabled?: boolean;
  children: ComponentChildren;
}

export function Button({ onClick, look = "button", icon, disabled, children }: ButtonProps) {
  const [busy, setBusy] = useState(false);
  function click(event: MouseEvent) {
    if (busy) return;
    const work = onClick(event);
    if (!(work instanceof Promise)) return;
    setBusy(true);
    work.catch((error) => refusal.show(explain(error))).then(() => setBusy(false));
  }
  return (
    <button type="button" class={classes(look, busy && "busy")} disabled={disabled} onClick={click}>
      {icon && <Icon name={icon} />}
      <span>{children}</span>
    </button>
  );
}

export function Toggle({ label, on, set }: { label: string; on: boolean; set(on: boolean): unknown }) {
  return (
    <button type="button" class="row" role="switch" aria-checked={on} onClick={() => set(!on)}>
      <span>{label}</span>
      <i class="switch" />
    </button>
  );
}

interface ChoicesProps<T> {
  label: string;
  options: { value: T; label: ComponentChildren; lang?: string }[];
  value: T;
  set(value: T): unknown;
  look?: string;
}

export function Choices<T extends string | number>({ label, options, value, set, look }: ChoicesProps<T>) {
  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset cannot be a flex box in old browsers
    <div class={classes("choices", look)} role="group" aria-label={label}>
      {options.map((option) => (
        <button
          key={option.value}
          type="button"
          lang={option.lang}
          aria-pressed={option.value === value}
          onClick={() => set(option.value)}
        >
          {option.label}
        </button>
      ))}
    </div>
  );
}

export function LanguageChoices(props: { label: string; value: string; set(language: Language): unknown }) {
  const options = languageCodes.map((value) => ({ value, label: languages[value], lang: value }));
  return <Choices<string> look="languages" options={options} {...props} />;
}

/** This phone's language. */
export function LanguageSwitch() {
  const set = (language: Language) => setLanguage(language).catch((error) => refusal.show(explain(error)));
  return <LanguageChoices label={t("room.language")} value={useLanguage()} set={set} />;
}

export function Loading() {
  return <p class="loading dim">{t("room.loading")}</p>;
}
