import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { PNG } from "pngjs";
import type { Review } from "../src/api/protocol";
import { keepPicture } from "./pictures/keep";
import {
  baghWins,
  bakriPasses,
  bakriWins,
  centreOf,
  expect,
  expectAccessible,
  type Player,
  playMoves,
  seat,
  startGame,
  tapQuickly,
  test,
} from "./support";

test.use({ boxOptions: { times: { pick: 600, result: 1 } } });

const press = (page: Page, name: string | RegExp) =>
  page.getByRole("dialog").getByRole("button", { name }).tap();

async function openRecord(page: Page) {
  await page.getByRole("button", { name: "Menu" }).tap();
  await press(page, "Points and past games");
}

async function download(page: Page, name: string) {
  const started = page.waitForEvent("download");
  await page.getByRole("link", { name }).tap();
  const file = await started;
  return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
}

async function expectToFitAtTwiceTheSize(page: Page) {
  const spill = await page.locator(".record").evaluate((part) => {
    document.documentElement.style.fontSize = "200%";
    const sheet = part.parentElement ?? part;
    const pixels = sheet.scrollWidth - sheet.clientWidth;
    const names = Array.from(part.querySelectorAll("bdi"), (name) => name.getBoundingClientRect());
    const broken = names.filter(({ width, height }) => height > width).length;
    document.documentElement.style.fontSize = "";
    return { pixels, broken };
  });
  expect(spill, "sideways scrolling and broken names with text at 200%").toEqual({ pixels: 0, broken: 0 });
}

/** The challenger loses again, as Bakri. */
async function resignAgain(holder: Player, challenger: Player) {
  await seat(holder, challenger);
  await challenger.send({ type: "pick", side: "bakri" });
  await challenger.sendInGame("resign");
}

test("the tables follow the games, and the host strikes one out and undoes it", async ({
  phone,
  box,
  playerOf,
}) => {
  const page = await phone({ name: "Asha", size: "small" });
  const asha = await playerOf(page);
  const bina = await box.player("<i>Venkatanarasimharaju");
  await openRecord(page);
  await expect(page.getByText("No game has finished this evening yet.")).toBeVisible();

  await startGame(asha, bina);
  await playMoves(asha, bina, bakriWins);
  const rows = page.locator(".standings tbody tr");
  const figures = (name: string) => rows.filter({ hasText: name }).getByRole("cell");
  await expect(figures("Asha")).toHaveText(["0", "1", "20"]);
  await asha.send({ type: "newEvening" });
  await resignAgain(asha, bina);
  await expect(figures("Asha")).toHaveText(["1", "0", "15"]);

  await press(page, "All time");
  await expect(figures("Asha")).toHaveText(["1", "1", "35"]);
  await expect(figures("<i>Venkatanarasimharaju")).toHaveText(["0", "0", "4"]);
  await expect(page.locator(".streak-row")).toHaveText("Ashanow on 22");
  await expect(page.locator(".duel").first()).toHaveText("Bagh 1Bakri 1");
  await expect(page.locator(".duel").last()).toContainText("Asha 2");
  await expect(rows.locator("img.avatar")).toHaveCount(2);
  await keepPicture(page, "record-tables");
  await page.locator(".duel").last().scrollIntoViewIfNeeded();
  await keepPicture(page, "record-rivals");
  await expectAccessible(page);
  await expectToFitAtTwiceTheSize(page);

  await press(page, "Games");
  await expect(page.locator(".record h2")).toHaveText([/Evening 2/, /Evening 1/]);
  await expectAccessible(page);
  await press(page, /Game 1 /);
  await expect(page.locator(".replay")).toBeVisible();
  await expectToFitAtTwiceTheSize(page);
  await press(page, "Cancel this game");
  await expect(page.locator(".past-reason")).toHaveText("Cancelled: its points do not count");
  await asha.until((room) => room.players[0]?.points === 15);
  await press(page, "Count this game again");
  await expect(page.locator(".past-reason")).toHaveText("All four tigers trapped");
  await asha.until((room) => room.players[0]?.points === 35);
});

test("an onlooker steps through a game, and takes its moves and its picture", async ({ phone, box }) => {
  const [asha, bina] = [await box.player("Asha"), await box.player("Bina")];
  await startGame(asha, bina);
  await playMoves(asha, bina, baghWins);
  const page = await phone({ name: "Chetan" });
  await openRecord(page);
  await press(page, "Games");
  await press(page, /Bina won/);

  const board = page.locator(".replay .board");
  await expect(board).toHaveAttribute("data-position", / 15 5$/);
  await press(page, "To the start");
  const on = await centreOf(page.getByRole("button", { name: "One move forward" }));
  await tapQuickly(page, [on, on, on], 120);
  await expect(page.locator(".replay-caption"), "quick steps all count").toContainText("Move 2 of 5, Bakri");
  await press(page, "To the start");
  await press(page, "One move forward");
  await expect(board).toHaveAttribute("data-position", "T..GT/...../...../...../T...T t 19 0");
  await page.getByRole("slider").press("ArrowRight");
  await expect(page.locator(".replay-caption")).toContainText("Move 1 of 5, Bagh: e5xc5");
  await press(page, "One move back");
  await expect(page.locator(".replay-caption")).toContainText("Move 1 of 5, Bakri: d5");
  await expect(page.getByRole("button", { name: "Cancel this game" })).toHaveCount(0);

  expect(String((await download(page, "Download the moves")).bytes)).toContain("a5xc3");
  expect(String((await download(page, "PGN")).bytes)).toMatch(/G14 Bx1513.*# 0-1/s);
  await press(page, "Picture of the result");
  const saved = await download(page, "Save the picture");
  expect(saved.name).toBe("bagh-bakri-1.png");
  const { width, height, data } = PNG.sync.read(saved.bytes);
  expect([width, height]).toEqual([1080, 1350]);
  const saffronNear = (x: number, y: number) =>
    Array.from({ length: 80 }, (_, i) => data.readUint32BE((y * width + x - 40 + i) * 4)).includes(
      0xf9a01bff,
    );
  expect([saffronNear(285, 975), saffronNear(540, 975)], "a tiger on a1, and none on c1").toEqual([
    true,
    false,
  ]);
  await expectAccessible(page);

  await page.goBack();
  await expect(page.locator(".past-game"), "Back closes only the replay").toBeFocused();
  await press(page, /Bina won/);
  await press(page, "All games");
  await page.goBack();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(page.locator(".status")).toBeVisible();
});

test("the look back says that a won game was given up, and blames no move", async ({
  phone,
  box,
  playerOf,
}) => {
  const page = await phone({ name: "Asha", size: "small" });
  const [asha, bina] = [await playerOf(page), await box.player("Bina")];
  await startGame(asha, bina);
  await playMoves(asha, bina, "b1 a1xc1 b1 c1xa1 b1 a1xc1 b1 c1xa1".split(" "));
  await bina.sendInGame("resign");
  await openRecord(page);
  await press(page, "Games");
  await press(page, /Asha won/);
  await press(page, "Find the turning point");
  await expect(page.locator(".turned p")).toHaveText(/^Bina was (probably )?winning.* Bina gave up\.$/, {
    timeout: 90_000,
  });
  await expect(page.getByRole("button", { name: "Show on the TV" })).toHaveCount(0);
  await keepPicture(page, "record-given-up");
});

test("a player sees where it turned, and sends it to the TV", async ({ phone, tv, box, playerOf }) => {
  const page = await phone({ name: "Asha", size: "small" });
  const screen = await tv();
  const [asha, bina] = [await playerOf(page), await box.player("Bina")];
  await startGame(asha, bina);
  await playMoves(asha, bina, baghWins);
  await page.getByRole("button", { name: "See replay" }).tap();

  await expect(page.getByRole("img", { name: /Who was ahead/ })).toBeVisible({ timeout: 90_000 });
  const { turn } = await asha.request<Review>(`/api/rooms/${box.home}/games/1/review`);
  if (!turn) throw new Error("a game of five gifts has a turning point");
  const file = await page
    .getByRole("link", { name: "Download the moves" })
    .evaluate(async (link: HTMLAnchorElement) => (await fetch(link.href)).text());
  const number = file.match(new RegExp(`(\\d+)\\. +${turn.played} `))?.[1];
  await expect(page.locator(".turned")).toContainText(`move ${number}, by Asha`);
  for (const part of [".replay .board", ".turned-move.played", ".turned-move.better", ".replay-tv"]) {
    await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
  }
  await expect(page.locator(".replay .board")).toHaveAttribute("data-position", turn.position);
  await expect(page.locator(".replay .mark-arrow.good")).toHaveAttribute("data-arrow", turn.better);
  await expectAccessible(page);

  await page.setViewportSize({ width: 568, height: 320 });
  await page.locator(".replay-view").evaluate((view) => view.scrollIntoView());
  for (const part of [".replay .board", ".replay-buttons", ".turned-move.better", ".replay-tv"]) {
    await expect(page.locator(part), "sideways").toBeInViewport({ ratio: 0.99 });
  }
  await keepPicture(page, "replay-sideways");

  await press(page, "Show on the TV");
  await expect(page.getByText("It is on the TV now.")).toBeVisible();
  await expect(screen.locator(".tv-turn")).toContainText(`Move ${number}, by Asha`);
  await expect(screen.locator(".tv-turn")).toContainText(`Played ${turn.played}Better ${turn.better}`);
  await expect(screen.locator(".tv-turn")).toContainText(turn.certain ? "This is certain" : "best guess");
  await expect(screen.locator(".board")).toHaveAttribute("data-position", turn.position);
  await expectAccessible(screen);

  // The same review, with its exactness set each way.
  for (const exact of [false, true]) {
    await page.route("**/review", async (route) => {
      const review = await asha.request<Review>(new URL(route.request().url()).pathname);
      const graph = review.graph.map(({ score }) => ({ score, exact }));
      await route.fulfill({ json: { graph, turn: { ...turn, certain: exact } } });
    });
    await press(page, "All games");
    await press(page, /Bina won/);
    await expect(page.locator(".turned")).toBeVisible();
    await expect(page.locator(".record").getByText(/certain/i)).toHaveCount(exact ? 2 : 0);
  }

  await page.route("**/review", (route) => {
    const graph = [0, ...baghWins].map((_, ply) => ({ score: ply === turn.ply ? -100 : 0, exact: true }));
    return route.fulfill({ json: { graph, turn: { ...turn, certain: true } } });
  });
  await press(page, "All games");
  await press(page, /Bina won/);
  await expect(page.locator(".turned")).toContainText("Asha missed a certain win");

  // The next game keeps the stage: its call, its side pick and its board.
  await page.goto("about:blank");
  await bina.until(({ players }) => players.some(({ present }) => !present));
  await asha.send({ type: "showReview", number: 1 });
  await asha.send({ type: "queue" });
  await expect(screen.locator(".tv-call")).toContainText("Asha");
  await expect(screen.locator(".tv-turn-small")).toBeVisible();
  await asha.reconnect();
  await expect(screen.locator(".tv-choices")).toBeVisible();
  await expect(screen.locator(".tv-turn-small")).toBeVisible();
  await asha.send({ type: "pick", side: "bakri" });
  await expect(screen.locator(".tv-turn-small .board")).toHaveAttribute("data-position", turn.position);
  await expect(screen.locator(".tv-board .board")).toHaveAttribute("data-position", / g 20 0$/);
});

test("a game against the computer is listed with its level, and has no points", async ({ phone, box }) => {
  await startGame(await box.player("Meera"), await box.player("Kabir"));
  const asha = await box.player("Asha");
  const page = await phone({ name: "Chetan" });
  await openRecord(page);
  await press(page, "Games");
  await asha.send({ type: "computer", level: "middle", side: "bakri" });
  await asha.move("c3");
  await asha.sendInGame("resign");
  await expect(page.locator(".past-game")).toContainText("The computer (Chatur) and Asha");
  await press(page, /The computer won/);
  await expect(page.locator(".past-players")).not.toContainText("+");
});

test("older games come a page at a time, and one with a pass has no PGN", async ({ phone, box }) => {
  const [asha, bina] = [await box.player("Asha"), await box.player("Bina")];
  await startGame(asha, bina);
  await playMoves(asha, bina, bakriPasses);
  await bina.sendInGame("resign");
  const page = await phone({ name: "Chetan" });
  // Thirty real games would take a while, so the box's one page is cut in two.
  await resignAgain(asha, bina);
  await page.route("**/games", async (route) => {
    const { games } = await asha.request<{ games: unknown[] }>(`/api/rooms/${box.home}/games`);
    await route.fulfill({ json: { games: games.slice(0, 1), more: true } });
  });
  await openRecord(page);
  await press(page, "Games");
  await expect(page.locator(".past-game")).toHaveText([/Game 2 /]);
  await press(page, "Earlier games");
  await expect(page.locator(".past-game")).toHaveText([/Game 2 /, /Game 1 /]);
  await press(page, /Game 1 /);
  await expect(page.locator(".replay-caption")).toContainText("Bakri passes");
  await expect(page.getByText("cannot be written in PGN")).toBeVisible();
  await expect(page.getByRole("link", { name: "PGN" })).toHaveCount(0);
  await press(page, "All games");
  await expect(page.locator(".past-game").last(), "one's place in the list is kept").toContainText("Game 1 ");
  await expect(page.locator(".past-game").last()).toBeFocused();
});
