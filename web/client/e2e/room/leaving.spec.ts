// No way out of a room costs a game or a place unasked, and no question outlives what it is about.
import type { Page } from "@playwright/test";
import { baghWins, expect, playMoves } from "../support";
import { dialog, myTurn, status, tap } from "./page";
import { patient, test } from "./scenes";
import { fillMainBoard } from "./sides";

test.use({ boxOptions: { times: { ...patient, result: 1 } } });

const back = (page: Page) => page.evaluate(() => history.back());

test("Back closes a sheet, and asks each time before it leaves a game", async ({ duel }) => {
  const { page, ravi } = await duel("bakri");
  await myTurn(page);
  for (let times = 0; times < 2; times++) {
    await back(page);
    await expect(dialog(page)).toContainText("You are playing with Ravi. If you go, you lose that game");
    await back(page);
    await expect(dialog(page)).toHaveCount(0);
  }
  expect((await ravi.snapshot()).phase).toBe("playing");

  await back(page);
  await tap(page, "Give up the game and go");
  await expect(page).toHaveURL("about:blank");
  expect((await ravi.snapshot()).holder).toBe(ravi.id);
  await ravi.until(({ players }) => players.some(({ id, points }) => id === ravi.id && points > 0));
});

test("leaving and making a room both name the guest whose game is at stake", async ({
  box,
  phone,
  playerOf,
}) => {
  await fillMainBoard(box);
  const page = await phone({ name: "Asha" });
  const [asha, ravi] = [await playerOf(page), await box.player("Ravi")];
  await asha.send({ type: "addGuest", name: "Dadi" });
  await asha.send({ type: "queue" });
  await asha.send({ type: "playNow", as: (await asha.snapshot()).players.find((p) => p.guestOf)?.id });
  await ravi.send({ type: "playNow" });
  await expect(page.locator(".seats")).toContainText("Dadi");

  const cost =
    "Dadi is playing with Ravi on this phone, and loses that game if you go. You lose your turn at the main board.";
  await tap(page, "Menu", "Leave the room");
  await expect(dialog(page)).toContainText(cost);
  await tap(page, "Cancel", "Menu", "Other rooms", "Make a new room");
  await expect(dialog(page)).toContainText(cost);
  await tap(page, "Give up the game and go");
  await expect(page).not.toHaveURL(`/r/${box.home}`);
  expect(await ravi.snapshot()).toMatchObject({ boards: [], queue: [] });

  await test.step("with nothing at stake, Back just goes back", async () => {
    await expect(status(page)).toContainText("The board is free");
    await back(page);
    await expect(page.locator(".seats")).toContainText("Meera");
  });
});

test("the question about leaving the line goes once the phone has a seat", async ({ box, phone }) => {
  const [meera, kabir] = await fillMainBoard(box);
  const [page, ravi] = [await phone({ name: "Asha" }), await box.player("Ravi")];
  await tap(page, "Join the line");
  await expect(page.locator(".next")).toContainText("You");
  await ravi.send({ type: "queue" });
  await back(page);
  await expect(dialog(page)).toContainText("Leave the line?");
  // Both leave, so that Asha holds the board and the pick is Ravi's.
  await meera.sendInGame("resign");
  await kabir.send({ type: "stand" });
  await ravi.until(({ phase, challenger }) => phase === "picking" && challenger === ravi.id);
  await expect(dialog(page)).toHaveCount(0);
});

test("a sheet closes when its game or its person has gone", async ({ duel }) => {
  const { page, asha, ravi } = await duel("bakri", baghWins.slice(0, -1));
  await tap(page, "Give up");
  await expect(dialog(page)).toContainText("Give up this game?");
  await playMoves(asha, ravi, baghWins.slice(-1));
  await expect(dialog(page)).toHaveCount(0);
  await expect(status(page)).toContainText("Ravi wins!");

  await asha.send({ type: "addGuest", name: "Dadi" });
  await tap(page, "People", /^Dadi/);
  await expect(dialog(page).getByRole("heading", { name: "Dadi" })).toBeVisible();
  await asha.send({ type: "leave", as: (await asha.snapshot()).players.find((p) => p.guestOf)?.id });
  await expect(dialog(page)).toHaveCount(0);
});
