import type { Page } from "@playwright/test";
import { keepPicture } from "./pictures/keep";
import { slide, tapTwice } from "./room/page";
import { expect, expectAccessible, startGame, test } from "./support";

const says = (page: Page) => page.locator(".lesson").getByRole("status");
const press = (page: Page, name: string) =>
  page.getByRole("dialog").getByRole("button", { name, exact: true }).tap();

async function touch(page: Page, ...points: string[]) {
  for (const point of points) await page.locator(`.lesson [data-point=${point}]`).tap();
}

test("the lesson teaches each move on the real board, and says why a tap is refused", async ({ phone }) => {
  const page = await phone({ name: "Asha", size: "small" });
  await page.getByRole("button", { name: "Rules" }).tap();
  await press(page, "Try it");

  await expect(page.locator(".lesson .mark-target")).toHaveCount(21);
  await page.locator(".lesson [data-point=a1]").hover();
  await slide(page, page.locator(".lesson [data-point=a1]"), page.locator(".lesson [data-point=b2]"));
  await expect(page.locator(".lesson-says.refused")).toBeVisible();
  await expect(page.locator(".lesson .board")).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);
  await touch(page, "c1");
  await expect(says(page)).toContainText("That’s it!");
  await expect(page.getByRole("button", { name: "Next" })).toBeInViewport({ ratio: 1 });
  await tapTwice(page.getByRole("button", { name: "Next" }));
  await expect(page.getByRole("img", { name: "Step 2 of 6" })).toBeVisible();

  await press(page, "Rules");
  await expect(page.locator(".lesson")).toHaveCount(0);
  await press(page, "Try it");
  await expect(page.getByRole("img", { name: "Step 2 of 6" }), "the lesson keeps its place").toBeVisible();

  await touch(page, "a1", "b3");
  await expect(says(page)).toContainText(/line/);
  await expect(page.locator(".lesson-says.refused")).toBeVisible();
  await touch(page, "b2");
  await expect(says(page)).toContainText("Good.");
  await press(page, "Next");

  const exercises = [
    { wrong: ["a1", "a2"], told: "only a step", right: ["a1", "c3"], done: "Caught!" },
    { wrong: ["a3"], told: "still empty", arrow: "c1xc3", right: ["c3"], done: "Safe!" },
    { wrong: ["e1"], told: "escaped", arrow: "a1xc3", right: ["c3"], done: "Trapped!" },
    { wrong: ["b2", "c3"], told: "opened a point", arrow: "a1-b2", right: ["c2", "c3"], done: "Bakri wins" },
  ];
  for (const [i, { wrong, told, arrow, right, done }] of exercises.entries()) {
    await expect(page.getByRole("img", { name: `Step ${i + 3} of 6` })).toBeVisible();
    await touch(page, ...wrong);
    await expect(says(page)).toContainText(told);
    if (arrow) await expect(page.locator(`[data-arrow=${arrow}]`)).toBeVisible();
    await tapTwice(page.getByRole("button", { name: "Try again" }));
    await touch(page, ...right);
    await expect(says(page)).toContainText(done);
    await press(page, i === exercises.length - 1 ? "Let’s play" : "Next");
  }
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

test("the lesson works by keyboard, and goes on after the box was away", async ({ phone, box }) => {
  const page = await phone({ name: "Asha" });
  await page.getByRole("button", { name: "Rules" }).tap();
  await press(page, "Try it");
  await expect(page.locator(".lesson [data-point=c3]")).toBeVisible();
  await expect(page.getByRole("heading", { name: "Place a goat" })).toBeFocused();
  for (const key of ["Tab", "ArrowDown", "Enter"]) await page.keyboard.press(key);
  await expect(page.locator(".lesson [data-piece=c2]")).toBeVisible();
  await expect(page.getByRole("button", { name: "Next" })).toBeFocused();

  await box.kill();
  await page.keyboard.press("Enter");
  await expect(page.locator(".lesson-says.refused")).toBeVisible();
  await box.start();
  await press(page, "Try again");
  await touch(page, "a1", "a2");
  await expect(says(page)).toContainText("Good.");
});

test("the rules are loaded only when asked for, and can be read in mid-game", async ({
  phone,
  box,
  playerOf,
}) => {
  const asked: string[] = [];
  const page = await phone({
    name: "Asha",
    prepare: async (opening) => opening.on("request", (request) => asked.push(request.url())),
  });
  const asha = await playerOf(page);
  await asha.send({ type: "clock", seconds: 0 });
  await startGame(asha, await box.player("Bina"));
  await expect(page.locator("[data-point=c3]")).toBeVisible();
  expect(asked.filter((url) => /learn|record/.test(url))).toEqual([]);

  await page.getByRole("button", { name: "Rules" }).tap();
  await expect(page.locator(".rules-diagram")).toHaveCount(4);
  await expect(page.locator(".rules-points")).toHaveText("Win as Bakri20Win as Bagh15Draw8Loss2");
  await page.getByText("What if no goat can move?").tap();
  await expect(page.getByText("Bakri passes, and Bagh moves again")).toBeVisible();
  await expectAccessible(page);
});

for (const [locale, rules, heading] of [
  ["hi-IN", "नियम", "आम सवाल"],
  ["ne-NP", "नियम", "धेरै सोधिने प्रश्न"],
] as const) {
  test(`the rules read in ${locale} at twice the text size`, async ({ phone }) => {
    const page = await phone({ name: "आशा", locale, size: "small" });
    await page.getByRole("button", { name: rules }).tap();
    await expect(page.getByRole("heading", { name: heading })).toBeVisible();
    expect(await page.locator(".learn").textContent()).not.toMatch(/[a-z]/i);
    const spill = await page.locator(".learn").evaluate((part) => {
      document.documentElement.style.fontSize = "200%";
      return part.scrollWidth - part.clientWidth;
    });
    expect(spill).toBe(0);
  });
}

for (const [locale, rules] of [
  ["en-IN", "Rules"],
  ["hi-IN", "नियम"],
  ["ne-NP", "नियम"],
] as const) {
  test(`every exercise fits a small phone in ${locale}, under the "Your turn" bar`, async ({
    phone,
    box,
    playerOf,
  }) => {
    const page = await phone({ name: "Asha", locale, size: "small" });
    const asha = await playerOf(page);
    await asha.send({ type: "clock", seconds: 0 });
    await startGame(asha, await box.player("Bina"));
    await page.getByRole("button", { name: rules }).tap();
    await page.locator(".part-tabs button").first().tap();
    const skip = page.locator(".lesson-buttons button");
    for (let step = 1; step <= 6; step++) {
      await expect(page.locator(".lesson-progress .reached")).toHaveCount(step);
      await expect(skip).toBeInViewport({ ratio: 1 });
      await skip.tap();
    }
  });
}

test("the lesson fits from a small phone to a tablet, either way up, and takes text at 200%", async ({
  phone,
}) => {
  const page = await phone({ name: "Asha", reducedMotion: "reduce" });
  await page.getByRole("button", { name: "Rules" }).tap();
  await press(page, "Try it");
  for (let skipped = 0; skipped < 3; skipped++) await press(page, "Skip");
  const screens = [
    [568, 320],
    [844, 390],
    [390, 844],
    [1024, 768],
    [768, 1024],
    [320, 568],
  ] as const;
  for (const [width, height] of screens) {
    await page.setViewportSize({ width, height });
    await keepPicture(page, `lesson-${width}`);
    for (const part of [".lesson .board", ".lesson-says", ".lesson-buttons"])
      await expect(page.locator(part), `at ${width}x${height}`).toBeInViewport({ ratio: 0.99 });
    const point = await page.locator(".lesson [data-point=c3]").boundingBox();
    expect(point?.width, `a point at ${width}x${height}`).toBeGreaterThanOrEqual(44);
  }

  const spill = await page.locator(".sheet-body").evaluate((body) => {
    document.documentElement.style.fontSize = "200%";
    return body.scrollWidth - body.clientWidth;
  });
  expect(spill).toBe(0);
  await keepPicture(page, "lesson-200");
  await touch(page, "c3");
  await expect(says(page)).toContainText("Safe!");
});
