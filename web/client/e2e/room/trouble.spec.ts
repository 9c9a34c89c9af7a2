// What a phone says when the box itself is in trouble.
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Box, expect } from "../support";
import { refuseVideo } from "./lock";
import { look } from "./look";
import { dialog, myTurn, status, tap, tapMove, tapTwice } from "./page";
import { test } from "./scenes";
import { withLocalUrl } from "./stream";

function limitFiles(box: Box, bytes: string): void {
  test.skip(process.platform !== "linux", "NOT RUN: this needs Linux's prlimit");
  execFileSync("prlimit", [`--pid=${box.pid}`, `--fsize=${bytes}:`]);
}

test("a card that cannot be written is told of, play goes on, and the warning goes with the fault", async ({
  box,
  duel,
}) => {
  const { page, ravi } = await duel("bakri", [], { size: "small" });
  const warning = page.getByText("Points are not being saved");

  limitFiles(box, "0");
  await tapMove(page, "c3");
  await expect(warning).toBeVisible();
  await ravi.move("a5-b5");
  await myTurn(page);
  await expect(page.locator(".dock")).toBeInViewport({ ratio: 1 });

  limitFiles(box, "unlimited");
  await expect(warning).toBeHidden();
});

for (const locale of ["en-IN", "hi-IN", "ne-NP"]) {
  test(`the longest warnings fit every screen together, in ${locale}`, async ({ box, duel, phone }) => {
    test.setTimeout(240_000);
    const { page, asha } = await duel("bakri", [], { locale, reducedMotion: "reduce", prepare: refuseVideo });
    limitFiles(box, "0");
    await asha.move("c3");
    await expect(page.locator(".unsaved")).toBeVisible();
    await expect(page.locator(".prompt")).toContainText("Auto-Lock");
    await look(page, "warned");
    await asha.send({ type: "mode", mode: "door" });
    await expect(page.locator(".voice-row")).toBeVisible();
    await look(page, "door-warned");
    await page.locator(".prompt button").tap();
    await look(page, "door-unsaved");

    await page.setViewportSize({ width: 375, height: 500 });
    await tapTwice(page.locator(".unsaved button"));
    await expect(dialog(page)).toBeHidden();
    await page.locator(".header button").last().tap();
    await expect(dialog(page)).toBeVisible();
    await page.keyboard.press("Escape");

    const name = "Venkatanarasimha Rajuvar";
    await asha.send({ type: "addGuest", name });
    const newPhone = await phone();
    await tap(newPhone, name, "Yes, that is me");
    await expect(page.locator(".prompt")).toContainText(name);
    await look(page, "door-claim");
  });
}

test("after a damaged database is restored from its backup, each phone is told once", async ({
  box,
  phone,
}) => {
  const page = await phone({ name: "Asha", size: "small" });
  await expect(status(page)).toBeVisible();
  const backups = join(box.dataDir, "backups");
  await expect
    .poll(() => existsSync(backups) && readdirSync(backups).some((name) => name.endsWith(".gz")))
    .toBe(true);
  await box.kill();
  writeFileSync(join(box.dataDir, "mandlibox.db"), Buffer.alloc(32_768));
  await box.restart();

  const message = page.getByText("The latest games may be missing");
  await expect(message).toBeVisible();
  await expect(page.locator(".prompt")).toBeInViewport({ ratio: 1 });
  await tap(page, "OK");
  await expect(message).toBeHidden();
  await page.reload();
  await expect(status(page)).toBeVisible();
  await expect(message).toBeHidden();
});

test("a phone that has lost the box for long is offered it by name", async ({ box, phone }) => {
  const page = await phone({
    name: "Asha",
    path: `${box.api}/`,
    prepare: async (page) => {
      await page.clock.install();
      await withLocalUrl(box.url)(page);
    },
  });
  await expect(status(page)).toBeVisible();
  // The box comes back, but not at the address that this page knows.
  await page.route(`${box.api}/**`, (route) => route.abort());
  await box.restart();
  await expect(page.getByText("Not connected to the box")).toBeVisible();
  await page.clock.fastForward(20_000);
  const link = page.getByRole("link", { name: "Look for the box by its name" });
  await expect(link).toBeVisible();
  await page.clock.fastForward(1000); // What has only just appeared takes no tap.
  await link.tap();
  await expect(page).toHaveURL(`${box.url}/r/${box.home}`);
  await expect(page.getByText("Who are you?")).toBeVisible();
});
