// What this tab was doing, so that a reload or the Back button finds it still on voice.
import { justCrossed } from "../lib/arrival";
import type { CallState } from "./call";

export type Doing = "listening" | "talking" | "muted";

const key = (code: string) => `mandli.voice.${code}`;

/** Whoever has just crossed to the secure address came to talk. */
export function wasDoing(code: string): Doing | null {
  if (justCrossed()) return "talking";
  try {
    return sessionStorage.getItem(key(code)) as Doing | null;
  } catch {
    return null;
  }
}

export function noteDoing(code: string, { link, mic, muted }: CallState): void {
  const withMic: Doing = muted ? "muted" : "talking";
  try {
    if (link === "off") sessionStorage.removeItem(key(code));
    else sessionStorage.setItem(key(code), mic === "none" ? "listening" : withMic);
  } catch {
    // Then it takes a tap after a reload.
  }
}

/** For a page that finds the room's voice over, so that the next Door opens no microphone unasked. */
export function forgetDoing(code: string): void {
  justCrossed();
  try {
    sessionStorage.removeItem(key(code));
  } catch {
    // Then nothing was noted.
  }
}
