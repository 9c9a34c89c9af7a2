import type { Page } from "@playwright/test";
import { button, dialog, myTurn, piece, point, status, tap } from "./room/page";
import { centreOf, expect, inRealTime, startGame, tapQuickly, test } from "./support";

test.use({ boxOptions: { times: { pick: 600, move: 600 } } });

/** Keeps a thumb on the screen, and returns a way to tap with another finger. */
async function restThumb(page: Page, thumb: { x: number; y: number }) {
  const device = await page.context().newCDPSession(page);
  const resting = { ...thumb, id: 0 };
  await device.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [resting] });
  return {
    async tap(spot: { x: number; y: number }) {
      const [finger, timestamp] = [{ ...spot, id: 1 }, Date.now() / 1000];
      const touchPoints = [resting, finger];
      await device.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints, timestamp });
      await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [finger], timestamp });
    },
    lift: () => device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] }),
  };
}

test("on the board a double tap counts once, quick play counts, and so does a second finger", async ({
  box,
  phone,
  playerOf,
}) => {
  const page = await phone({ name: "Asha", reducedMotion: "no-preference" });
  const bimal = await box.player("Bimal");
  await startGame(bimal, await playerOf(page));
  await bimal.move("c3");
  await myTurn(page);
  const at = (name: string) => centreOf(point(page, name));

  await tapQuickly(page, [await at("a1"), await at("a1")]);
  await expect(point(page, "a1")).toHaveAccessibleName(/picked up/);
  await tapQuickly(page, [await at("e1"), await at("e2")], 80);
  await expect(piece(page, "bagh", "e2")).toBeVisible();

  for (const [goat, from, to, thumb] of [
    ["c4", "a1", "a2", { x: 2, y: 2 }],
    ["c5", "a2", "a3", await at("e3")],
  ] as const) {
    await bimal.until((room) => room.game?.turn === "bakri");
    await bimal.move(goat);
    await myTurn(page);
    const hand = await restThumb(page, thumb);
    await hand.tap(await at(from));
    await hand.tap(await at(to));
    await expect(piece(page, "bagh", to)).toBeVisible();
    await hand.lift();
  }

  const hand = await restThumb(page, { x: 2, y: 2 });
  await hand.tap(await centreOf(button(page, "Menu")));
  await expect(dialog(page)).toBeVisible();
});

test("a question that comes up under a finger does not take its tap", async ({ box, phone, playerOf }) => {
  const page = await phone({ name: "Asha", reducedMotion: "no-preference" });
  const [asha, bimal] = [await playerOf(page), await box.player("Bimal")];
  await startGame(asha, bimal);
  await myTurn(page);
  await inRealTime(page);

  // The page taps for itself, so that no slow machine can come between the question and the tap.
  await page.evaluate(() => {
    const watcher = new MutationObserver(() => {
      const yes = document.querySelector<HTMLElement>(".prompt .primary");
      if (!yes) return;
      watcher.disconnect();
      const { x, y, width, height } = yes.getBoundingClientRect();
      const at = { clientX: x + width / 2, clientY: y + height / 2 };
      const taken = yes.dispatchEvent(
        new MouseEvent("click", { ...at, detail: 1, bubbles: true, cancelable: true }),
      );
      document.body.dataset.taken = String(taken);
    });
    watcher.observe(document.body, { subtree: true, childList: true });
  });
  await bimal.sendInGame("offerDraw");
  await expect(page.locator("body")).toHaveAttribute("data-taken", "false");

  // Clocks tick meanwhile, and must not keep the buttons or the board from being tapped.
  await page.waitForTimeout(1200);
  expect((await asha.snapshot()).game?.result).toBeNull();
  await point(page, "c3").tap();
  await expect(piece(page, "bakri", "c3")).toBeVisible();
  await tap(page, "Menu");
  await expect(dialog(page)).toBeVisible();
});

test("a browser's translator is kept off the words that the page goes on changing", async ({
  phone,
  open,
  tv,
}) => {
  const room = await phone({ name: "Asha" });
  await expect(status(room)).toBeVisible();
  for (const page of [room, await open({ path: "/owner" }), await tv()]) {
    await expect(page.locator("#app > *").first()).toHaveJSProperty("translate", false);
  }
});
