import { expect } from "../support";
import { button, myTurn, point, tap, toggle } from "./page";
import { test } from "./scenes";

test("a reaction shows with its sender's name, clear of the board", async ({ duel, phone, playerOf }) => {
  const { page, asha } = await duel("bakri", [], { size: "small" });
  const meera = await phone({ name: "Meera" });
  await tap(meera, "React", "Shabash!");
  const cheer = page.locator(".cheer");
  await expect(cheer).toContainText("Shabash!Meera");
  const [bubble, board] = await Promise.all([cheer.boundingBox(), page.locator(".board").boundingBox()]);
  expect(bubble?.y).toBeGreaterThanOrEqual((board?.y ?? 0) + (board?.height ?? Infinity));

  await test.step("and so do the line and the news, in Duur mode on a short screen", async () => {
    await page.setViewportSize({ width: 320, height: 500 });
    await asha.send({ type: "mode", mode: "door" });
    await expect(button(page, "Listen")).toBeVisible();
    const onlooker = await playerOf(meera);
    for (const [part, text, command] of [
      [".next", "Next: Meera", { type: "queue" }],
      [".cheer:last-child", "Oho!Meera", { type: "react", kind: "oho" }],
      [".news", "Meera is now Mira", { type: "rename", name: "Mira" }],
    ] as const) {
      await onlooker.send(command);
      const shown = page.locator(part, { hasText: text });
      await expect(shown).toBeInViewport({ ratio: 0.9 });
      const [line, status] = await Promise.all([shown.boundingBox(), page.locator(".status").boundingBox()]);
      expect((line?.y ?? 0) + (line?.height ?? Infinity)).toBeLessThan(status?.y ?? 0);
    }
  });
});

test("advice is an arrow for the TV and onlookers, not players, until the host turns it off", async ({
  duel,
  phone,
  tv,
}) => {
  const { page, asha, ravi } = await duel("bagh", ["d5"]);
  const [meera, kabir, screen] = [await phone({ name: "Meera" }), await phone({ name: "Kabir" }), await tv()];
  async function expectAdviser(label: string) {
    for (const watcher of [meera, kabir])
      await expect(watcher.locator('[data-arrow="e5xc5"]')).toHaveText(label);
    await expect(screen.locator('[data-arrow="e5xc5"]')).toBeAttached();
    await expect(screen.locator(".tv-adviser")).toContainText("Meera");
  }
  await expect(point(kabir, "e5")).toBeVisible();
  await expect(screen.locator('[data-piece="d5"]')).toBeVisible();
  await point(meera, "e5").tap();
  await point(meera, "c5").tap();
  await expectAdviser("Meera");
  await point(kabir, "e5").tap();
  await point(kabir, "c5").tap();
  await expectAdviser("+1 Meera");
  await expect(page.locator("[data-arrow]")).toHaveCount(0);
  expect((await ravi.snapshot()).game?.ply).toBe(1);

  await asha.move("a1-a2");
  await expect(meera.locator("[data-arrow]")).toHaveCount(0);
  await tap(page, "Menu", "Host's settings");
  await toggle(page, "People watching can suggest moves");
  await expect(point(meera, "c3")).toHaveCount(0);
});

test("the open reactions close by themselves, and give the other buttons back", async ({ duel }) => {
  const { page } = await duel("bakri", [], { size: "small", prepare: (page) => page.clock.install() });
  await myTurn(page);
  // With this clock the page sees a tap when it comes, and ignores one on a button that has just appeared.
  await page.clock.fastForward(1000);
  await tap(page, "React");
  await expect(button(page, "Give up")).toBeHidden();
  await expect(async () => {
    await page.clock.fastForward(15_000);
    await expect(button(page, "Give up")).toBeVisible({ timeout: 100 });
  }).toPass({ intervals: [100], timeout: 10_000 });
  await expect(button(page, "Wah!")).toBeHidden();
});
