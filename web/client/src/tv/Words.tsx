import { type ComponentChild, createContext } from "preact";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import { useSeconds } from "../api/clock";
import type { Phrase } from "../api/generated/scene";
import type { Clock } from "../api/protocol";
import { t } from "../i18n";
import { classes } from "../lib/style";

/** When the scene's clocks were read. */
export const SceneAt = createContext(0);

/** Changes whenever the places of the page, or its fonts, may have. */
export const Layout = createContext("");

export function useCountdown(clock: Clock | undefined): number {
  const at = useContext(SceneAt);
  return useSeconds(clock && { ...clock, at }) ?? 0;
}

export function minutes(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${`0${seconds % 60}`.slice(-2)}`;
}

/** Puts a phrase into the page's language. `seconds` stands for its clock. */
export function word(phrase: Phrase | undefined, seconds = 0): string {
  if (phrase?.minutes) return minutes(seconds);
  if (!phrase?.code) return phrase?.clock ? String(seconds) : (phrase?.text ?? "");
  const values: Record<string, string> = {};
  for (const key of Object.keys(phrase.with ?? {})) values[key] = word(phrase.with?.[key], seconds);
  return t(phrase.code, values);
}

function clockIn({ clock, with: values = {} }: Phrase): Clock | undefined {
  return Object.keys(values).reduce((found, key) => found ?? clockIn(values[key] ?? {}), clock);
}

interface Props {
  of: Phrase | undefined;
  as?: "p" | "h2";
  class?: string;
  role?: "status" | "alert";
  before?: ComponentChild;
}

const smallestPercent = 52;

/** A phrase in a box that the style sheet sizes. It shrinks to fit, and at last is cut. */
export function Words({ of, as: Tag = "p", class: kind, role, before }: Props) {
  const text = word(of, useCountdown(of && clockIn(of)));
  const layout = useContext(Layout);
  const inner = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    const span = inner.current;
    const box = span?.parentElement;
    if (!span || !box) return;
    for (let percent = 100; percent >= smallestPercent; percent -= 8) {
      span.style.fontSize = `${percent}%`;
      if (span.scrollWidth <= span.clientWidth && span.offsetHeight <= box.clientHeight + 1) break;
    }
  }, [text, layout, kind]);
  return (
    <Tag class={classes("tv-words", kind)} role={role}>
      {before}
      <span ref={inner}>{text}</span>
    </Tag>
  );
}
