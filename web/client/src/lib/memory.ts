// What this device remembers. Private windows and some TVs throw on any use of
// localStorage; there, choices last until the page closes.
import { carriedChoices } from "./arrival";
import { type Observable, observable } from "./observable";

// Here, because other modules recall their choices as they load.
takeCarried(carriedChoices());

/** A choice that came the same last time may have been changed here since, and is left alone. */
function takeCarried(choices: string | undefined): void {
  if (!choices) return;
  const before = new URLSearchParams(recall("carried") ?? "");
  new URLSearchParams(choices).forEach((value, key) => {
    if (before.get(key) === value) return;
    // Each address may have kept games that the other has not.
    remember(key, key === "computerRooms" ? `${value} ${recall(key) ?? ""}` : value);
  });
  remember("carried", choices);
}

export function recall(key: string): string | null {
  try {
    return localStorage.getItem(`mandli.${key}`);
  } catch {
    return null;
  }
}

export function remember(key: string, value: string): void {
  try {
    localStorage.setItem(`mandli.${key}`, value);
  } catch {
    // See above.
  }
}

/** A value that outlasts the page. */
export function remembered(key: string, initial: boolean): Observable<boolean>;
export function remembered(key: string, initial: string): Observable<string>;
export function remembered(key: string, initial: boolean | string): Observable<boolean | string> {
  const stored = recall(key) ?? String(initial);
  const value = observable(typeof initial === "boolean" ? stored === "true" : stored);
  value.subscribe((next) => remember(key, String(next)));
  return value;
}
