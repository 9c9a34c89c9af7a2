import { execFileSync } from "node:child_process";
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { fillMainBoard, startSideGame } from "./room/sides";
import {
  allPlaced,
  baghWins,
  bakriPasses,
  expect,
  expectAccessible,
  playMoves,
  quietMoves,
  readQr,
  seat,
  startGame,
  test,
} from "./support";

test.use({ boxOptions: { times: { pick: 600, result: 2 } } });

const news = (page: Page) => page.getByRole("status");
const trouble = (page: Page) => page.getByRole("alert");
const headline = (page: Page) => page.locator(".tv-headline");
const pointsOf = (page: Page, name: string) => page.locator(".tv-points li", { hasText: name }).locator("b");

test("follows a game from the lobby to the result, with the QR code always in view", async ({ box, tv }) => {
  const page = await tv();
  await expect(page.getByText("Point your phone’s camera")).toBeVisible();
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  expect(await readQr(page)).toBe(`${box.url}/`);
  await expectAccessible(page);

  const [asha, bina, chetan] = [
    await box.player("Asha"),
    await box.player("Bina"),
    await box.player("<b>Chetan"),
  ];
  expect((await asha.snapshot()).players, "the TV is no player").toHaveLength(3);
  await expect(page.locator(".gallery li")).toHaveText(["Asha", "Bina", "<b>Chetan"]);
  await asha.send({ type: "clock", seconds: 60 }); // axe-core takes its time.
  await seat(asha, bina);
  await expect(page.getByRole("heading", { name: "Bina is choosing a side" })).toBeVisible();
  await bina.send({ type: "pick", side: "bagh" });
  await chetan.send({ type: "queue" });
  await expect(page.locator(".tv-line")).toContainText("<b>Chetan");
  await expect(page.locator(".tv-seat.lit")).toContainText(/Asha.*In hand20.*Place a goat/);

  await playMoves(asha, bina, baghWins.slice(0, 5));
  await expect(page.locator(".board")).toHaveAttribute(
    "data-position",
    (await asha.snapshot()).game?.position ?? "",
  );
  await expect(page.locator(".tv-seat.lit")).toContainText("Bina");
  await expect(page.locator(".bagh .tv-slots")).toHaveAccessibleName("2 / 5");
  const seconds = async () => Number(await page.getByRole("timer").textContent());
  const before = await seconds();
  await expect.poll(seconds).toBeLessThan(before);

  await chetan.send({ type: "unqueue" });
  await playMoves(asha, bina, baghWins.slice(5, 6));
  await expectAccessible(page);
  await playMoves(asha, bina, baghWins.slice(6));
  await expect(headline(page)).toContainText("Bina wins!Five goats caught");
  await expect(page.locator(".tv-note")).toHaveText(["+15 points", "+2 points"]);
  await expect(news(page)).toHaveText("A first win for Bina. Shabash!");
  await expect(pointsOf(page, "Bina")).toHaveText("15");
  await expect(pointsOf(page, "Asha")).toHaveText("2");
  await expect(page.locator(".tv-points li", { hasText: "Bina" }).getByAltText("Champion")).toBeVisible();
  expect(await readQr(page)).toBe(`${box.url}/`);
  await expectAccessible(page);

  await seat(bina, asha);
  await asha.send({ type: "pick", side: "bakri" });
  await asha.sendInGame("resign");
  await expect(headline(page)).toContainText("Bina wins!Asha gave up");
  await expect(page.locator(".tv-seat.lit")).toContainText("2 in a row");

  // Like the attached screen, the page does not dwell on a result that it has missed.
  await asha.until(({ clock }) => !clock?.leftMs);
  await page.reload();
  await expect(page.locator(".tv-greeting")).toContainText("Bina wins!");
});

test("shows advice on the board, and a reaction with its sender's name", async ({ box, tv }) => {
  const page = await tv();
  const [asha, bina, chetan] = [
    await box.player("Asha"),
    await box.player("Bina"),
    await box.player("Chetan"),
  ];
  await asha.send({ type: "clock", seconds: 0 });
  await startGame(asha, bina);
  await expect(page.getByText("Relaxed: no clock")).toBeVisible();
  await expect(page.getByRole("timer")).toHaveCount(0);

  await chetan.sendInGame("advise", { move: "c1" });
  await expect(page.locator("[data-advised=c1]")).toHaveText("Chetan");
  await chetan.sendInGame("advise", { move: "a3" });
  await expect(page.locator("[data-arrow]")).toHaveAttribute("data-arrow", "a3");
  await asha.move("c5");
  await expect(page.locator("[data-arrow]")).toHaveCount(0);

  await chetan.send({ type: "react", kind: "shabash" });
  await expect(page.locator(".tv-cheer")).toHaveText("Shabash!Chetan");
  await expect(page.locator(".tv-cheer")).toHaveCount(0);
});

test("tells of a pass, an offer, a held seat and a pause, then calls the next player", async ({
  box,
  tv,
}) => {
  const page = await tv();
  const [asha, bina, chetan] = [
    await box.player("Asha"),
    await box.player("Bina"),
    await box.player("Chetan"),
  ];
  await asha.send({ type: "clock", seconds: 60 });
  await startGame(asha, bina);
  await chetan.send({ type: "queue" });
  chetan.drop();
  await expect(page.getByText("Relaxed clock: 60 s")).toBeVisible();
  await expect(page.locator(".tv-line").getByRole("img", { name: "away" })).toBeVisible();

  await playMoves(asha, bina, bakriPasses);
  await expect(headline(page)).toContainText("No goat could move, so Bakri passed");
  await asha.sendInGame("offerDraw");
  await expect(page.locator(".tv-seat.bakri")).toContainText("Offers a draw");
  bina.drop();
  await expect(page.locator(".tv-seat.bagh")).toContainText(/Seat kept \d+ s/);
  asha.drop();
  await expect(page.getByText("It continues when both players are back")).toBeVisible();
  await asha.reconnect();
  await bina.reconnect();
  await asha.sendInGame("resign");

  await expect(page.locator(".tv-call")).toContainText("Chetan, your turn!");
  await expectAccessible(page);
  await chetan.reconnect();
  await expect(page.getByRole("heading", { name: "Chetan is choosing a side" })).toBeVisible();
  bina.drop();
  await expect(page.getByText(/Bina: Away/)).toBeVisible();
  await chetan.send({ type: "pick", side: "bagh" });
  await expect(page.getByRole("heading", { name: "Chetan plays Bagh" })).toBeVisible();
  await expect(page.getByText("Waiting for Bina")).toBeVisible();
});

test("names the computer, and shows no clock and no points against it", async ({ box, tv }) => {
  const page = await tv();
  const asha = await box.player("Asha");
  await asha.send({ type: "computer", level: "gentle", side: "bagh" });
  await expect(page.locator(".tv-seat.bakri")).toContainText(/BholuIn hand19/);
  await expect(page.getByRole("timer")).toHaveCount(0);
  await asha.sendInGame("resign");
  await expect(headline(page)).toContainText("Bholu wins!");
  await expect(page.locator(".tv-note")).toHaveText(["", ""]);
});

test("counts down to the draw with no capture", async ({ box, tv }) => {
  const [asha, bina] = [await box.player("Asha"), await box.player("Bina")];
  await startGame(asha, bina);
  await playMoves(asha, bina, [...allPlaced, ...quietMoves.slice(0, -31)]);
  const page = await tv();
  await expect(headline(page)).toHaveText(/’s turn$/);
  await playMoves(asha, bina, quietMoves.slice(-31, -30));
  await expect(headline(page)).toContainText("Moves left until a draw: 30");
  await playMoves(asha, bina, quietMoves.slice(-30));
  await expect(headline(page)).toContainText("A draw60 moves each");
  await expect(page.locator(".tv-note")).toHaveText(["+8 points", "+8 points"]);
});

test("shows side games small, and one of them large while the main board is idle", async ({ box, tv }) => {
  const pages = [await tv(), await tv({ path: `/tv/${box.home}` })];
  const [first, second] = [
    await startSideGame(await box.player("Asha"), await box.player("Bina")),
    await startSideGame(await box.player("Chetan"), await box.player("Dev")),
  ];
  await first[0].move("c3");
  await second[0].move("b2");
  for (const page of pages) {
    await expect(page.locator(".tv-board [data-piece=c3]")).toBeVisible();
    await expect(page.locator(".tv-small [data-piece=b2]")).toBeVisible();
    await expect(page.locator(".tv-small-seat")).toHaveText([second[1].name, second[0].name]);
  }
  const [page] = pages as [Page];
  await fillMainBoard(box);
  await expect(page.locator(".tv-seat h2")).toHaveText(["Kabir", "Meera"]);
  await expect(page.locator(".tv-small")).toHaveCount(2);
  await expectAccessible(page);

  await page.evaluate(() => {
    const other = document.querySelector(".tv-small");
    const everything = { subtree: true, childList: true, attributes: true, characterData: true };
    if (other)
      new MutationObserver(() => Object.assign(window, { redrawn: true })).observe(other, everything);
  });
  await playMoves(...second, ["a5-a4", "c1", "a4-a5", "d1", "a5-a4"]);
  await second[0].sendInGame("resign");
  await expect(page.locator(".tv-label")).toHaveText(`${second[1].name} wins!`);
  await expect(news(page)).toHaveText(`${second[1].name} beat ${second[0].name}`);
  expect(await page.evaluate(() => "redrawn" in window), "the other small board").toBe(false);
  await expect(pointsOf(page, second[1].name)).toHaveText("15");
  expect(await readQr(page)).toBe(`${box.url}/`);
});

test("/tv goes where the box sends it, and /tv/CODE stays", async ({ box, tv }) => {
  const code = await box.newRoom(await box.player("Asha"));
  const [following, fixed] = [await tv(), await tv({ path: `/tv/${box.home.toLowerCase()}` })];
  await expect(following.getByRole("main")).toHaveAttribute("data-room", box.home);

  await startGame(await box.player("Bina", code), await box.player("Chetan", code));
  await expect(following.getByText(`Room ${code}`)).toBeVisible();
  await expect(following.locator(".tv-seat.bagh")).toContainText("Chetan");
  expect(await readQr(following)).toBe(`${box.url}/r/${code}`);
  await expect(fixed.getByRole("main")).toHaveAttribute("data-room", box.home);

  await fixed.goto("/tv/ZZZZ");
  await expect(news(fixed)).toContainText("There is no room ZZZZ");
});

test("says when the box is gone, cannot save, or has lost its file", async ({ box, tv }) => {
  const page = await tv();
  const [asha, bina] = [await box.player("Asha"), await box.player("Bina")];
  await startGame(asha, bina);
  await asha.move("c1");
  await expect(page.locator("[data-piece=c1]")).toBeVisible();
  await box.kill();
  await expect(trouble(page)).toContainText("Not connected");
  await box.start();
  await expect(page.getByText("The box restarted")).toBeVisible();
  await asha.reconnect();
  await expect(page.locator(".tv-board [data-piece=c1]")).toBeVisible();

  // From here every write to a file fails, as on a full card.
  execFileSync("prlimit", [`--pid=${box.pid}`, "--fsize=0"]);
  await box.player("Chetan");
  await expect(trouble(page)).toContainText("Points cannot be saved");

  await box.kill();
  const databases = readdirSync(box.dataDir).filter((name) => name.endsWith(".db"));
  expect(databases).not.toEqual([]);
  for (const name of databases) writeFileSync(join(box.dataDir, name), "damaged ".repeat(8192));
  await box.start();
  await expect(trouble(page)).toContainText("Saved points were damaged");
  const code = await box.newRoom(await box.player("Dev"));
  await page.goto(`/tv/${code}`);
  await seat(await box.player("Esha", code), await box.player("Farid", code));
  await expect(page.getByText("Farid is choosing a side")).toBeVisible();
  await expect(trouble(page)).toContainText("Saved points were damaged");
});

test("speaks the browser's, the box's or the address's language; Devanagari loads on demand", async ({
  box,
  tv,
}) => {
  const devanagari = (page: Page) =>
    page.evaluate(async () => {
      await document.fonts.ready;
      return Array.from(document.fonts).some(
        (font) => /Devanagari/.test(font.family) && font.status === "loaded",
      );
    });
  const page = await tv({ locale: "ne-NP" });
  await expect(page.getByText("खेल्न स्क्यान गर्नुहोस्")).toBeVisible();
  await expect.poll(() => devanagari(page)).toBe(true);
  await box.setLanguage("hi");
  await expect(page.getByText("खेलने के लिए स्कैन करें")).toBeVisible();
  await page.goto("/tv?lang=en");
  await expect(page.getByText("Scan to play")).toBeVisible();
  expect(await devanagari(page)).toBe(false);
});
