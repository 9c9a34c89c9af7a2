import { readFileSync } from "node:fs";

/** Looks up "AREA.KEY" in one language, for a test that taps buttons in several. */
export function wordsIn(language: string): (key: string, values?: Record<string, unknown>) => string {
  return (key, values = {}) => {
    const [area, ...rest] = key.split(".");
    const file = new URL(`../../../../internal/assets/lang/${language}/${area}.json`, import.meta.url);
    const word = JSON.parse(readFileSync(file, "utf8"))[rest.join(".")];
    if (!word) throw new Error(`${language} has no ${key}`);
    return word.replace(/\{(\w+)\}/g, (whole: string, name: string) => values[name] ?? whole);
  };
}

/** The languages in which to try a layout: the usual ones, unless E2E_LANGUAGES names others, as in "hi-Latn,ne". */
export const layoutLanguages = (...usual: string[]) => process.env.E2E_LANGUAGES?.split(",") ?? usual;
