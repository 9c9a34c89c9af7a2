import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";

// The box draws these itself; no page reads them.
const boxOnly = ["screen", "card", "detour"];

/** Adds each language's tables to the bundle, and returns their URLs by language and area. */
export function addStrings(files, directory) {
  const urls = {};

  for (const language of readdirSync(directory).sort()) {
    urls[language] = {};
    for (const file of readdirSync(join(directory, language)).sort()) {
      const area = basename(file, ".json");
      if (boxOnly.includes(area)) continue;
      const text = readFileSync(join(directory, language, file), "utf8");
      const table = JSON.parse(text.replace(/^\uFEFF/, ""));
      urls[language][area] = files.add(`${area}.${language}`, ".json", JSON.stringify(table));
    }
  }
  return urls;
}
