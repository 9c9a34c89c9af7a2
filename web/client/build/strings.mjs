import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";

// The box draws these itself; no page reads them.
const boxOnly = ["screen", "card", "detour", "bootfile", "desktop"];

/** Adds each language's tables to the bundle, and returns their URLs by language and area. */
export function addStrings(files, directory) {
  const languages = readdirSync(directory).sort();
  const urls = Object.fromEntries(languages.map((language) => [language, {}]));
  const read = (language, file) => {
    const text = readFileSync(join(directory, language, file), "utf8");
    return JSON.stringify(JSON.parse(text.replace(/^\uFEFF/, "")));
  };

  for (const file of readdirSync(join(directory, "en")).sort()) {
    const area = basename(file, ".json");
    if (boxOnly.includes(area)) continue;
    const having = languages.filter((language) => existsSync(join(directory, language, file)));
    const tables = having.map((language) => read(language, file));
    // The first load lists every table, and hashes do not compress, so an area's languages share one.
    for (const [i, language] of having.entries())
      urls[language][area] = files.add(`${area}.${language}`, ".json", tables[i], tables);
  }
  return urls;
}
