import type { Request } from "@playwright/test";
import { baghWins, expect } from "../support";
import { status, tapMove } from "./page";
import { test } from "./scenes";

const budget = 60_000;

for (const locale of ["en-IN", "hi-IN", "ne-NP"]) {
  test(`all that a phone loads to play a game in ${locale} is at most 60 KB`, async ({ duel }) => {
    const requests: Request[] = [];
    const { page } = await duel("bagh", baghWins.slice(0, -1), {
      locale,
      prepare: async (page) => page.on("request", (request) => requests.push(request)),
    });
    await tapMove(page, baghWins.at(-1) ?? "");
    await expect(status(page)).toHaveClass(/ended/);
    await expect(page.locator(".crown img")).toHaveJSProperty("complete", true);

    const files = requests.filter(
      (request) => /^http/.test(request.url()) && !request.url().includes("/api/"),
    );
    const isFont = (request: Request) => request.resourceType() === "font";
    expect(files.some(isFont), "the Devanagari font is fetched").toBe(locale !== "en-IN");
    expect(
      files.map((request) => request.url()).filter((url) => /learn|record|voice|menu/.test(url)),
    ).toEqual([]);

    const sizes = await Promise.all(
      files.filter((request) => !isFont(request)).map((request) => request.sizes()),
    );
    const bytes = sizes.reduce((sum, { responseBodySize }) => sum + Math.max(0, responseBodySize), 0);
    console.log(`first load in ${locale}: ${bytes} bytes in ${sizes.length} responses`);
    expect(bytes).toBeGreaterThan(budget / 3);
    expect(bytes).toBeLessThanOrEqual(budget);
  });
}
