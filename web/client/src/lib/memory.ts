// What this device remembers. Private windows and some TVs throw on any use of
// localStorage; there, choices last until the page closes.
import { type Observable, observable } from "./observable";

/** What was last remembered. */
export const lastChange = observable<[key: string, value: string]>(["", ""]);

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
  lastChange.set([key, value]);
}

/** A value that outlasts the page. */
export function remembered(key: string, initial: boolean): Observable<boolean>;
export function remembered(key: string, initial: string): Observable<string>;
export function remembered(key: string, initial: boolean | string): Observable<boolean | string> {
  const read = (text: string | null) =>
    text ? (typeof initial === "boolean" ? text === "true" : text) : initial;
  const value = observable(read(recall(key)));
  lastChange.subscribe(([changed, text]) => changed === key && value.set(read(text)));
  return { ...value, set: (next) => remember(key, String(next)) };
}
