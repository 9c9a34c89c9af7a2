// Builds web/dist. The output depends only on the sources and the lock file,
// so that a check can rebuild it anywhere and compare.
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { bundle } from "./bundle.mjs";
import { Files } from "./files.mjs";
import { html } from "./html.mjs";
import { licenses } from "./licenses.mjs";
import { addStrings } from "./strings.mjs";

const root = resolve(import.meta.dirname, "..");
const dist = resolve(process.argv[2] ?? join(root, "../dist"));

const phones = { target: ["chrome70", "safari13", "firefox78"], modules: true };
const televisions = { target: ["chrome53"], modules: false };
const pages = [
  { name: "room", ...phones, core: { file: "src/room/inside.ts", notFor: "./entry" } },
  { name: "owner", ...phones },
  { name: "tv", ...televisions },
];

const files = new Files();
const strings = addStrings(files, join(root, "../../internal/assets/lang"));
const icon = files.addFile(join(root, "../../internal/assets/art/tiger.svg"));
const built = await Promise.all(pages.map((page) => bundle({ root, page, files, strings })));

const version = files.version(built.map((page) => html(page, icon, "")));
for (const page of built) files.set(`${page.name}.html`, html(page, icon, version));
files.set("version.txt", version);
files.set("licenses.txt", licenses(root));

rmSync(join(dist, "assets"), { recursive: true, force: true });
for (const [name, bytes] of files) {
  const path = join(dist, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, bytes);
}
