import type { Page } from "@playwright/test";
import { baghWins, bakriWins, expect, readQr, test } from "../support";
import { autoLock, wake } from "./lock";
import {
  expectPoints,
  myTurn,
  pickBakri,
  seatOf,
  status,
  tap,
  tapMove,
  tapMoves,
  typeName,
  watchLoads,
} from "./page";

test.describe.configure({ timeout: 300_000 });

async function expectTvPoints(screen: Page, points: Record<string, number>) {
  for (const [name, total] of Object.entries(points)) {
    await expect(screen.locator(".tv-points li", { hasText: name })).toContainText(
      new RegExp(`${name}\\D*${total}$`),
    );
  }
}

test("three phones and a TV play an evening through a power cut", async ({ box, phone, tv }) => {
  const screen = await tv();
  const address = await readQr(screen);
  async function scan(name: string) {
    const page = await phone({ path: address });
    expect(await page.evaluate(() => isSecureContext)).toBe(false);
    await typeName(page, name);
    await expect(status(page)).toBeVisible();
    return page;
  }
  const [asha, ravi, meera] = [await scan("Asha"), await scan("Ravi"), await scan("Meera")];
  const phones = [asha, ravi, meera];
  const neverReloaded = [...phones, screen].map(watchLoads);

  await test.step("Asha challenges as Bakri, and loses five goats", async () => {
    await tap(ravi, "Play");
    await expect(status(asha)).toContainText("Ravi is waiting");
    await tap(asha, "Play");
    await pickBakri(asha);
    await tap(meera, "Join the line");
    await expect(asha.locator(".next")).toHaveText("Next: Meera");
    await tapMoves(asha, ravi, baghWins, 0, 9);
    // The result stays for only 8 s, so every phone is watched at once.
    await Promise.all([
      tapMoves(asha, ravi, baghWins, 9),
      ...phones.map((page) => expect(status(page)).toContainText("Ravi wins!Bagh caught five goats")),
      expect(seatOf(meera, "bagh")).toContainText("+15"),
      expect(seatOf(meera, "bakri")).toContainText("+2"),
    ]);
  });

  await test.step("the winner stays, and Meera sits down as Bakri", async () => {
    await pickBakri(meera);
    await expect(seatOf(asha, "bagh")).toContainText("Ravi");
    await expect(seatOf(asha, "bakri")).toContainText("Meera");
    await tapMoves(meera, ravi, bakriWins, 0, 12);
    await myTurn(meera);
  });

  await test.step("the plug is pulled, and the game comes back where it was", async () => {
    const position = (await meera.locator(".board").getAttribute("data-position")) ?? "";
    await box.kill();
    for (const page of phones) await expect(page.getByText("Not connected to the box")).toBeVisible();
    await box.restart();
    for (const page of phones) await expect(page.getByText("Not connected to the box")).toBeHidden();
    for (const page of [...phones, screen])
      await expect(page.locator(".board")).toHaveAttribute("data-position", position);
  });

  await test.step("Meera traps the tigers", async () => {
    await tapMoves(meera, ravi, bakriWins, 12);
    for (const page of phones)
      await expect(status(page)).toContainText("Meera wins!All four tigers are trapped");
    for (const page of [...phones, screen]) await expect(page.locator(".piece.trapped")).toHaveCount(4);
  });

  const points = { Asha: 2, Ravi: 17, Meera: 20 };
  for (const page of phones) await expectPoints(page, points);
  await expectTvPoints(screen, points);
  for (const check of neverReloaded) check();
});

test("an evening goes on while every phone that is not kept awake locks after 30 s", async ({
  phone,
  tv,
}) => {
  const join = (name: string) => phone({ name, prepare: autoLock });
  const screen = await tv();
  const [asha, ravi, meera, dadi] = [
    await join("Asha"),
    await join("Ravi"),
    await join("Meera"),
    await join("Dadi"),
  ];
  const neverReloaded = watchLoads(dadi);
  const clockBelow = (page: Page, seconds: number) =>
    expect
      .poll(async () => Number(await page.getByRole("timer").textContent()), { timeout: 30_000 })
      .toBeLessThan(seconds);

  await tap(ravi, "Play");
  await expect(status(asha)).toContainText("Ravi is waiting");
  await tap(asha, "Play");
  await pickBakri(asha);
  await tap(meera, "Join the line");
  await expect(dadi.locator(".next")).toHaveText("Next: Meera");
  await tap(dadi, "Join the line");
  await Promise.all([asha, ravi, meera, dadi].map(wake));

  await test.step("two slow moves outlast the lock: only the phone that is not needed drops", async () => {
    await tapMove(asha, baghWins[0] ?? "");
    await myTurn(ravi);
    await clockBelow(ravi, 10);
    await tapMove(ravi, baghWins[1] ?? "");
    await myTurn(asha);
    await clockBelow(asha, 10);
    await tapMoves(asha, ravi, baghWins, 2, 4);
    await expect(dadi.locator("html")).toHaveAttribute("data-locked");
    for (const page of [asha, ravi, meera])
      await expect(page.locator("html")).not.toHaveAttribute("data-has-locked");
    await tapMoves(asha, ravi, baghWins, 4);
  });

  await test.step("Meera, untouched all game, is there for her turn", async () => {
    await pickBakri(meera);
    await tapMoves(meera, ravi, baghWins);
  });

  await test.step("Dadi has kept her place, is called, and sits down", async () => {
    await expect(status(ravi)).toContainText("Come and play, Dadi!");
    await expect(screen.locator("body")).toContainText("Dadi");
    await wake(dadi);
    await pickBakri(dadi);
    await tapMoves(dadi, ravi, baghWins);
    await expect(status(dadi)).toContainText("Ravi wins!");
  });

  const points = { Asha: 2, Ravi: 45, Meera: 2, Dadi: 2 };
  await expectTvPoints(screen, points);
  for (const page of [asha, ravi, meera, dadi]) {
    await wake(page);
    await expectPoints(page, points);
  }
  neverReloaded();
});
