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
