import { expect, expectAccessible, startGame } from "../support";
import { button, dialog, myTurn, piece, seatOf, status, tap, tapMove, tapTwice } from "./page";
import { patient, test } from "./scenes";

test.use({ boxOptions: { times: { ...patient, result: 1 } } });

test("a game against the computer has hints and take-backs, and can be picked up later", async ({
  phone,
}) => {
  const page = await phone({ name: "Asha" });
  await tap(page, "Play the computer", "Clever", /^Bakri/);
  await expect(seatOf(page, "bagh")).toContainText("CleverComputer");
  await expect(page.getByRole("timer")).toHaveCount(0);

  await tap(page, "Hint");
  const hinted = (await page.locator("[data-arrow]").getAttribute("data-arrow")) ?? "";
  await tapMove(page, hinted);
  await myTurn(page);
  await expect(page.locator("[data-arrow]")).toHaveCount(0);
  await tap(page, "Take back");
  await expect(page.locator(".board")).toHaveAttribute(
    "data-position",
    "T...T/...../...../...../T...T g 20 0",
  );

  await tapMove(page, "a3");
  await myTurn(page);
  await test.step("nothing throws the game away unasked", async () => {
    await tap(page, "Menu", "Leave the room");
    await expect(dialog(page)).toContainText("Your game against the computer will be lost");
    await tap(page, "Close", "Menu", "Play the computer");
    await tapTwice(button(dialog(page), /^Bagh/));
    await expect(dialog(page)).toContainText("will be lost");
    await tap(page, "Cancel");
  });
  await tap(page, "Later");
  await expect(status(page)).toContainText("The board is free");
  await tap(page, "Back to your computer game");
  await expect(piece(page, "bakri", "a3")).toBeVisible();
  await tap(page, "Later");
  await expect(page).toHaveURL(/HOME$/);

  await tap(page, "Back to your computer game");
  await expect(piece(page, "bakri", "a3")).toBeVisible();
  await tap(page, "Menu", "Play the computer", /^Bagh/, "Start a new game");
  await expect(seatOf(page, "bagh")).toContainText("Asha");
});

test("the phone stays when its own guest is one of those who want the board", async ({
  box,
  phone,
  playerOf,
}) => {
  const page = await phone({ name: "Asha" });
  const asha = await playerOf(page);
  await asha.send({ type: "addGuest", name: "Dadi" });
  await tap(page, "Play the computer", /^Bakri/);
  await myTurn(page);
  await (await box.player("Ravi")).send({ type: "queue" });
  await asha.send({ type: "queue", as: (await asha.snapshot()).players.find((p) => p.guestOf)?.id });
  await tap(page, /^Bakri/);
  await expect(seatOf(page, "bakri")).toContainText("Dadi");
});

test("the phone follows its game to another room when two people want the board", async ({ box, phone }) => {
  const page = await phone({ name: "Asha" });
  await tap(page, "Play the computer", /^Bakri/);
  await tapMove(page, "c1");
  await myTurn(page);
  const ravi = await box.player("Ravi");
  for (const player of [ravi, await box.player("Meera")]) await player.send({ type: "queue" });
  await expect(page.getByText("your game goes on in this room")).toBeVisible();
  await expect(page).not.toHaveURL(new RegExp(box.home));
  await expect(piece(page, "bakri", "c1")).toBeVisible();
  await tap(page, "Menu", "Go to the home room");
  await expect(page.locator(".seats")).toContainText("Ravi");

  await test.step("with the board busy, a new game gets a room of its own, outside the line", async () => {
    async function leavingTheLine(...taps: (string | RegExp)[]) {
      await tap(page, "Line up to play");
      await expect(page.locator(".next")).toContainText("You");
      await tap(page, ...taps, "Leave the line and go");
      await ravi.until(({ queue }) => queue.length === 0);
    }
    await leavingTheLine("Menu", "Play the computer", /^Bagh/);
    await expect(seatOf(page, "bagh")).toContainText("Asha");
    await expect(page).not.toHaveURL(new RegExp(box.home));
    await myTurn(page);
    await tap(page, "Later");
    await expect(page.locator(".seats")).toContainText("Ravi");

    // Back leads to the computer's room, and asks too. Under Cancel lies the button that leaves the line.
    await tap(page, "Line up to play");
    await expect(page.locator(".next")).toContainText("You");
    await page.evaluate(() => history.back());
    await expect(dialog(page)).toContainText("Leave the line?");
    await tapTwice(button(dialog(page), "Cancel"));
    await expect(dialog(page)).toHaveCount(0);
    await tapTwice(button(page, "Menu"));
    await expect(dialog(page)).toBeVisible();
    await expect(page).toHaveURL(/HOME$/);
    expect((await ravi.snapshot()).queue).toHaveLength(1);
    await tap(page, "Close", /Step out/);
    await ravi.until(({ queue }) => queue.length === 0);

    await leavingTheLine("Menu", "Back to your computer game", /You are Bagh/);
    await expect(page).not.toHaveURL(/HOME$/);
    await tap(page, "Resign", "Resign", "Home");
    await expect(page).toHaveURL(/HOME$/);
  });
});

test("the question about leaving the line goes once the phone has a seat", async ({ box, phone }) => {
  const page = await phone({ name: "Asha" });
  const [ravi, meera, kabir] = [
    await box.player("Ravi"),
    await box.player("Meera"),
    await box.player("Kabir"),
  ];
  await startGame(ravi, meera);
  await tap(page, "Line up to play");
  await expect(page.locator(".next")).toContainText("You");
  await kabir.send({ type: "queue" });
  await tap(page, "Menu", "Play the computer", /^Bagh/);
  await expect(dialog(page)).toContainText("Leave the line?");
  // Both leave, so that Asha holds the board and the pick is Kabir's.
  await ravi.sendInGame("resign");
  await meera.send({ type: "stand" });
  await ravi.until(({ phase, challenger }) => phase === "picking" && challenger === kabir.id);
  await expect(dialog(page)).toHaveCount(0);
});

test("several games can be kept, and each is found again until it ends", async ({ phone }) => {
  const page = await phone({ name: "Asha" });
  for (const [level, move] of [
    ["Gentle", "a3"],
    ["Clever", "e3"],
  ] as const) {
    await tap(page, "Play the computer", level, /^Bakri/);
    await tapMove(page, move);
    await myTurn(page);
    await tap(page, "Later");
    await expect(status(page)).toContainText("The board is free");
  }
  await page.reload();
  await tap(page, "Back to your computer game");
  await expect(dialog(page).locator(".row")).toHaveText([/^Clever/, /^GentleYou are Bakri. Move 2$/]);
  await expectAccessible(page);
  await tap(page, /^Gentle/);
  await expect(piece(page, "bakri", "a3")).toBeVisible();

  await tap(page, "Resign", "Resign", "Home", "Back to your computer game");
  await expect(piece(page, "bakri", "e3")).toBeVisible();
});

test("a side room with an empty board leads home", async ({ box, phone, playerOf }) => {
  const page = await phone({ name: "Asha" });
  await tap(page, "Play the computer", /^Bakri/, "Later", "Back to your computer game");
  await expect(page).not.toHaveURL(/HOME$/);
  const asha = await playerOf(page);
  await asha.sendInGame("resign");
  for (const type of ["stand", "queue"]) await asha.send({ type });
  await tap(page, "Go to the home room");
  await expect(page).toHaveURL(`/r/${box.home}`);
});
