import { startPosition } from "../../src/board/notation";
import { expect } from "../support";
import { button, dialog, myTurn, piece, seatOf, status, tap, tapMove, tapTwice } from "./page";
import { patient, test } from "./scenes";
import { fillMainBoard } from "./sides";

test.use({ boxOptions: { times: { ...patient, result: 1 } } });

test("a game against the computer has hints and take-backs, and is not thrown away unasked", async ({
  phone,
}) => {
  const page = await phone({ name: "Asha" });
  await tap(page, "Play the computer", "Chatur", /^Bakri/);
  await expect(seatOf(page, "bagh")).toContainText("ChaturComputer");
  await expect(page.getByRole("timer")).toHaveCount(0);

  await tap(page, "Hint");
  await button(dialog(page), "Hint").tap();
  const hinted = (await page.locator("[data-arrow]").getAttribute("data-arrow")) ?? "";
  await expect(page.locator("[data-announcer]")).toHaveText(`Hint: place a goat on ${hinted}.`);
  await tapMove(page, hinted);
  await myTurn(page);
  await expect(page.locator("[data-arrow]")).toHaveCount(0);
  await tap(page, "Undo move");
  await expect(page.locator(".board")).toHaveAttribute("data-position", startPosition);

  await tapMove(page, "a3");
  await myTurn(page);
  await tap(page, "Menu", "Play the computer");
  await tapTwice(button(dialog(page), /^Bagh/));
  await expect(dialog(page)).toContainText("will be lost");
  await tap(page, "Cancel", "Menu", "Leave the room", "Leave the room", "Come in again");
  await tap(page, "Unfinished games", "Continue");
  await expect(piece(page, "bakri", "a3")).toBeVisible();
  await tap(page, "Menu", "Play the computer", /^Bagh/, "Start a new game");
  await expect(seatOf(page, "bagh")).toContainText("Asha");
});

test("the game goes on at a side board when two want the main one, and keeps a place in line", async ({
  box,
  phone,
}) => {
  const page = await phone({ name: "Asha" });
  await tap(page, "Play the computer", /^Bakri/);
  await tapMove(page, "c1");
  await myTurn(page);
  const [ravi, meera] = [await box.player("Ravi"), await box.player("Meera")];
  for (const player of [ravi, meera]) await player.send({ type: "queue" });
  await expect(page.getByRole("heading", { name: "Side board" })).toBeVisible();
  await meera.send({ type: "pick", side: "bakri" });
  await tap(page, "Undo move");
  await button(dialog(page), "Undo move").tap();
  await expect(page.locator("main .board")).toHaveAttribute("data-position", startPosition);
  await tapMove(page, "a3");
  await myTurn(page);

  await tap(page, "Boards", /^Main board/, "Join the line", "Back to your game");
  await expect(page.locator(".next")).toHaveText("You stay no. 1 in line");
  await meera.sendInGame("resign");
  await expect(page.locator(".standby")).toContainText("The main board is waiting for you");
  await tap(page, "Play there");
  await expect(status(page)).toContainText("Choose a side, Asha");
  await expect(page).toHaveURL(`/r/${box.home}`);
});

test("the computer fills a wait, and its game is kept when someone comes", async ({ box, phone }) => {
  await fillMainBoard(box);
  const page = await phone({ name: "Asha" });
  await tap(page, "Play someone now", "Play the computer meanwhile", /^Bakri/);
  await tapMove(page, "a3");
  await myTurn(page);
  await expect(page.locator(".standby")).toContainText("Waiting for someone");
  await (await box.player("Ravi")).send({ type: "playNow" });
  await expect(page.locator(".seats")).toContainText("Ravi");
  await tap(page, "Give up", "Give up");
  await expect(status(page)).toContainText("does not count");
  await tap(page, "Menu", "Unfinished games", "Continue");
  await expect(piece(page, "bakri", "a3")).toBeVisible();
});

test("the box keeps several games, until they are picked up or thrown away", async ({ phone }) => {
  const page = await phone({ name: "Asha" });
  for (const [level, move] of [
    ["Bholu", "a3"],
    ["Chatur", "e3"],
  ] as const) {
    await tap(page, "Play the computer", level, /^Bakri/);
    await tapMove(page, move);
    await myTurn(page);
    await tap(page, "Later");
    await expect(status(page)).toContainText("The board is free");
  }
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await tap(page, "Unfinished games");
  await expect(dialog(page).locator(".kept-words")).toHaveText([/^ChaturAsha/, /^BholuAshaMove 2/]);
  await tap(page, "Delete");
  await expect(dialog(page)).toContainText("your game with Chatur");
  await tap(page, "Delete");
  await expect(dialog(page)).toHaveCount(0);

  await tap(page, "Unfinished games");
  await expect(dialog(page).locator(".kept-words")).toHaveText([/^Bholu/]);
  await tap(page, "Continue");
  await expect(piece(page, "bakri", "a3")).toBeVisible();
  await tap(page, "Menu");
  await expect(button(page, "Unfinished games")).toHaveCount(0);
});
