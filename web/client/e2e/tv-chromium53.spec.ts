// TVs from 2018 run Chromium 53. Debian has no such browser, so these tests hold the bundle to it.
import { readFileSync } from "node:fs";
import { baghWins, expect, playMoves, readQr, startGame, test } from "./support";
import { newInScript, removeNewApis } from "./support/chromium53/script";
import { newInStyle } from "./support/chromium53/style";

const read = (path: string) => readFileSync(new URL(`../../dist${path}`, import.meta.url), "utf8");
const linked = (pattern: RegExp) =>
  Array.from(read("/tv.html").matchAll(pattern), ([, path = ""]) => read(path));

const harmless = {
  script: [
    "AbortController", // Tested for before use.
    "navigator.wakeLock", // Likewise.
    "Object.getOwnPropertyDescriptors", // The bundle's first line supplies it.
    ".addTransceiver()", // Voice is off where it is missing.
    "MediaStream", // Likewise.
    "RTCPeerConnection", // Likewise.
    ".setPointerCapture()", // Only a playable board calls it.
  ],
  style: [
    "@media prefers-reduced-motion", // Ignored, and an old TV has no such setting.
    "font-display", // Ignored.
    "justify-content: space-between", // The data says 60, but flex boxes have always had it.
  ],
};

test("the TV page's script uses nothing newer", () => {
  expect(read("/tv.html")).not.toContain("module");
  const scripts = linked(/<script[^>]* src="([^"]+)"/g);
  expect(scripts).toHaveLength(1);
  expect(scripts.flatMap(newInScript).filter((name) => !harmless.script.includes(name))).toEqual([]);
});

test("the TV page's styles use nothing newer", () => {
  const sheets = linked(/<link rel="stylesheet" href="([^"]+)"/g);
  expect(sheets).toHaveLength(1);
  expect(sheets.flatMap(newInStyle).filter((name) => !harmless.style.includes(name))).toEqual([]);
});

test("the checks notice what Chromium 53 lacks", () => {
  const scripts = [
    "async function f() {}",
    "a?.b",
    "({ ...a })",
    "/(?<=a)b/",
    "import('a')",
    "Object.entries(a)",
    "a.padStart(2)",
    "a.flatMap(f)",
    "a.finally(f)",
    "new ResizeObserver(f)",
    "globalThis.a",
    "navigator.clipboard",
  ];
  for (const source of scripts) expect(newInScript(source), source).toHaveLength(1);
  expect(newInScript("const [a] = Array.from(b, (c) => c ** 2); a.includes(1); fetch(`a`)")).toEqual([]);

  const styles = [
    "a{display:grid}",
    "a{gap:1px}",
    "a{inset:0}",
    "a{aspect-ratio:1}",
    "a{position:sticky}",
    "a{width:min(1px,2vw)}",
    "a{height:1dvh}",
    "a{color:#0008}",
    "a{color:rgb(0 0 0)}",
    "a{user-select:none}",
    "a:focus-visible{top:0}",
    "@layer a{}",
    "@media (width>1px){}",
  ];
  for (const source of styles) expect(newInStyle(source), source).toHaveLength(1);
  expect(
    newInStyle("a{display:flex;top:calc(1vh + var(--a));-webkit-user-select:none;user-select:none}"),
  ).toEqual([]);
});

test("the TV page shows a whole game with every newer API taken away", async ({ box, tv }) => {
  const page = await tv({ path: "/tv?lang=hi", prepare: removeNewApis });
  // Playwright's own evaluate needs newer APIs.
  const devtools = await page.context().newCDPSession(page);
  const expression =
    "[Object.entries, [].at, ''.padStart, window.AbortController, document.body.append].map(String).join()";
  const { result } = await devtools.send("Runtime.evaluate", { expression });
  expect(result.value).toBe("undefined,undefined,undefined,undefined,undefined");

  const [asha, bina, chetan] = [
    await box.player("Asha"),
    await box.player("Bina"),
    await box.player("Chetan"),
  ];
  await expect(page.locator(".tv-points li")).toHaveCount(3);
  await startGame(asha, bina);
  await chetan.sendInGame("advise", { move: "c1" });
  await chetan.send({ type: "react", kind: "wah" });
  await expect(page.locator(".tv-cheer")).toContainText("वाह!");
  await expect(page.locator("[data-arrow=c1]")).toBeVisible();

  await box.kill();
  await expect(page.locator(".tv-trouble")).toBeVisible();
  await box.restart();
  await playMoves(asha, bina, baghWins);
  await expect(page.getByRole("heading", { name: "Bina की जीत!" })).toBeVisible();
  expect(await readQr(page)).toBe(`${box.url}/`);
});
