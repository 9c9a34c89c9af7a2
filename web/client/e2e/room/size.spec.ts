import type { Page, Request } from "@playwright/test";
import { baghWins, expect } from "../support";
import { status, tapMove } from "./page";
import { test } from "./scenes";

const budget = 60_000;

const isFont = (request: Request) => request.resourceType() === "font";

/** Keeps the files that a page asks for, once it has been prepared. Sounds come after a tap, and nothing waits for them. */
function watchFiles() {
  const files: Request[] = [];
  const prepare = async (page: Page) =>
    page.on("request", (request) => {
      if (/^http/.test(request.url()) && !/\/api\/|\.wav$/.test(request.url())) files.push(request);
    });
  return { files, prepare };
}

async function expectWithinBudget(what: string, files: Request[]) {
  const sizes = await Promise.all(files.filter((file) => !isFont(file)).map((file) => file.sizes()));
  const bytes = sizes.reduce((sum, { responseBodySize }) => sum + Math.max(0, responseBodySize), 0);
  console.log(`${what}: ${bytes} bytes in ${sizes.length} responses`);
  expect(bytes).toBeGreaterThan(budget / 3);
  expect(bytes).toBeLessThanOrEqual(budget);
}

for (const locale of ["en-IN", "hi-IN", "hi-Latn-IN", "ne-NP"]) {
  test(`all that a phone loads to play a game in ${locale} is at most 60 KB`, async ({ duel }) => {
    const { files, prepare } = watchFiles();
    const { page } = await duel("bagh", baghWins.slice(0, -1), { locale, prepare });
    await tapMove(page, baghWins.at(-1) ?? "");
    await expect(status(page)).toHaveClass(/ended/);
    await expect(page.locator(".crown img")).toHaveJSProperty("complete", true);

    expect(files.some(isFont), "the Devanagari font is fetched").toBe(["hi-IN", "ne-NP"].includes(locale));
    expect(files.map((file) => file.url()).filter((url) => /learn|record|voice|menu/.test(url))).toEqual([]);
    await expectWithinBudget(`first load in ${locale}`, files);
  });
}

// Hindi has the largest strings.
test("all that a newcomer loads to give a name and choose a face is at most 60 KB", async ({ phone }) => {
  const { files, prepare } = watchFiles();
  const page = await phone({ locale: "hi-IN", prepare });
  await expect(page.locator(".face-picker img").last()).toHaveJSProperty("complete", true);
  await expectWithinBudget("a newcomer's first load", files);
});
