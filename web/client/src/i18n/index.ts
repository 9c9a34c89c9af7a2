// Translations. Each area's table is fetched on demand, in the chosen language only.
import urls from "@strings";
import languages from "../../../../internal/view/languages.json";
import { recall, remember } from "../lib/memory";
import { observable, useObservable } from "../lib/observable";
import { isolate } from "./names";
import { inflect } from "./oblique";

export { isolate, listNames } from "./names";

/** Each language under its own name for itself. */
export { languages };
export type Language = keyof typeof languages;
export const languageCodes = Object.keys(languages) as Language[];

type Table = Record<string, string>;
const tables = new Map<string, Table>();
const areasInUse = new Set<string>();
const current = observable<Language>(preferredLanguage());
let wanted = current.get();

export function isLanguage(code: string | null | undefined): code is Language {
  return languageCodes.some((known) => known === code);
}

/** The closest that we have to a tag such as "hi-Latn-IN" or "ne-NP". */
export function closestLanguage(tag: string): Language | undefined {
  const fits = (code: string) => `${tag}-`.toLowerCase().startsWith(`${code}-`.toLowerCase());
  return languageCodes.filter(fits).sort().pop();
}

/** The one chosen on this device, or else the first of the browser's that we have. */
function preferredLanguage(): Language {
  const fromBrowser = (navigator.languages ?? [navigator.language]).map(closestLanguage);
  return [recall("language"), ...fromBrowser].filter(isLanguage)[0] ?? "en";
}

async function fetchTable(language: Language, area: string): Promise<void> {
  const name = `${language}/${area}`;
  if (tables.has(name)) return;
  const url = urls[language]?.[area];
  if (!url) throw new Error(`no strings for ${name}`);
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  tables.set(name, await response.json());
}

/** Makes the areas' strings ready for t, now and after any change of language. */
export async function loadStrings(...areas: string[]): Promise<void> {
  for (const area of areas) areasInUse.add(area);
  // A switch that is under way did not know of these areas.
  const ready = (area: string) => fetchTable(current.get(), area).then(() => fetchTable(wanted, area));
  await Promise.all(areas.map(ready));
  document.documentElement.lang = current.get();
}

/** Switches language once its tables have arrived. With `keep`, this device remembers the choice. */
export async function setLanguage(language: Language, keep = true): Promise<void> {
  wanted = language;
  await Promise.all(Array.from(areasInUse, (area) => fetchTable(language, area)));
  if (wanted !== language) return;
  if (keep) remember("language", language);
  document.documentElement.lang = language;
  current.set(language);
}

/** The language in use. A page's root calls this, so that a switch redraws everything. */
export function useLanguage(): Language {
  return useObservable(current);
}

function lookUp(key: string): string | undefined {
  const dot = key.indexOf(".");
  return tables.get(`${current.get()}/${key.slice(0, dot)}`)?.[key.slice(dot + 1)];
}

export function hasString(key: string): boolean {
  return lookUp(key) !== undefined;
}

/** The text for "AREA.KEY", with each {placeholder} filled in. */
export function t(key: string, values: Record<string, string | number> = {}): string {
  return (lookUp(key) ?? key).replace(/\{(\w+)\}/g, (whole, name: string, at: number, text: string) =>
    isolate(inflect(String(values[name] ?? whole), text.slice(at + whole.length))),
  );
}
