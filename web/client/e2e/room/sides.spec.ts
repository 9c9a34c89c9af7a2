// Games beside the main board: getting one, playing it, and watching others'.
import { baghWins, expect, playMoves } from "../support";
import { button, dialog, expectPoints, myTurn, piece, seatOf, status, tap, tapMove, tapMoves } from "./page";
import { patient, test } from "./scenes";
import { fillMainBoard, sidesOf, startSideGame } from "./sides";

test.use({ boxOptions: { times: { ...patient, result: 1 } } });

test("two who ask get a game at once, keep their places, and keep its result until they move on", async ({
  box,
  phone,
  playerOf,
}) => {
  const [meera] = await fillMainBoard(box);
  const [first, second] = [await phone({ name: "Asha" }), await phone({ name: "Ravi" })];
  const [asha, ravi] = [await playerOf(first), await playerOf(second)];
  await expect(first.locator(".button.primary")).toHaveText(["Play someone now"]);
  await expect(button(first, "Boards")).toHaveCount(0);

  await tap(first, "Play someone now", "Cancel");
  await asha.until(({ asks }) => asks.length === 0);
  await tap(first, "Join the line", "Play someone now");
  await expect(first.locator(".standby")).toContainText("Waiting for someone to play with you");
  await expect(second.locator(".next")).toHaveText("Asha is looking for a game");
  await tap(first, "Rules");
  await tap(second, "Play someone now");
  await expect(dialog(first)).toHaveCount(0);
  await expect(first.locator(".next")).toHaveText("You stay no. 1 in line");

  const side = await sidesOf(asha, ravi);
  const [bakri, bagh] = side[0] === asha ? [first, second] : [second, first];
  await expect(bakri.getByRole("timer")).toBeVisible();
  await tapMoves(bakri, bagh, baghWins, 0, 4);
  await meera.move("a3");
  await bagh.reload();
  await tapMoves(bakri, bagh, baghWins, 4);
  await asha.until(({ boards, otherBoards }) => boards.length + otherBoards.length === 0);
  for (const page of [first, second]) {
    await expect(status(page)).toContainText(`${side[1].name} wins!Bagh caught five goats`);
    await expect(seatOf(page, "bagh")).toContainText("+15");
  }
  await expectPoints(first, { [side[1].name]: 15, [side[0].name]: 2 });

  await tap(second, "See replay");
  await expect(dialog(second).locator(".past-players")).toContainText("Asha");
  await tap(second, "Close", "Main board");
  await expect(piece(second, "bakri", "a3")).toBeVisible();
  await expect(second.locator(".next")).toHaveText("Next: Asha");
  await tap(first, "Play again");
  await expect(first.locator(".standby")).toBeVisible();
  await expect(piece(first, "bakri", "a3")).toBeVisible();
});

test("a side game has the main board's offers, and says why an early end does not count", async ({
  box,
  phone,
  playerOf,
}) => {
  await fillMainBoard(box);
  const page = await phone({ name: "Asha" });
  const [asha, ravi] = [await playerOf(page), await box.player("Ravi")];
  await tap(page, "People", /^Ravi/, "Invite to play");
  await expect(page.locator(".standby")).toContainText("Asking Ravi to play");
  await ravi.send({ type: "answerInvite", player: asha.id, accept: true });
  await sidesOf(asha, ravi);

  await ravi.sendInGame("offerDraw");
  await tap(page, "Keep playing", "Pause");
  await expect(button(page, "Don't pause")).toBeVisible();
  await ravi.sendInGame("pause");
  await tap(page, "Continue", "Give up");
  await expect(dialog(page)).toContainText("nobody gets points");
  await tap(page, "Give up");
  await expect(status(page)).toContainText("It does not countAsha gave up, before 3 moves each");
  await expect(page.locator(".celebration, .badge.earned")).toHaveCount(0);
  await expect(button(page, "See replay")).toHaveCount(0);
});

test("a turn that comes in mid-game goes to the next in line, and then to whoever kept the place", async ({
  box,
  phone,
  playerOf,
}) => {
  const [meera] = await fillMainBoard(box);
  const page = await phone({ name: "Asha" });
  const [asha, ravi, nani] = [await playerOf(page), await box.player("Ravi"), await box.player("Nani")];
  for (const player of [asha, nani]) await player.send({ type: "queue" });
  const side = await startSideGame(asha, ravi);
  await meera.sendInGame("resign");
  await nani.until(({ challenger }) => challenger === nani.id);
  await nani.send({ type: "pick", side: "bakri" });
  await expect(page.locator(".next")).toHaveText("You stay no. 1 in line");
  await expect(page.locator(".seats")).toContainText("Ravi");

  await playMoves(...side, baghWins);
  await expect(status(page)).toContainText("wins!");
  await nani.sendInGame("resign");
  await expect(status(page)).toContainText("Choose a side, Asha");
});

test("anyone can see every board live, and watch one", async ({ box, phone }) => {
  await fillMainBoard(box);
  const side = await startSideGame(await box.player("Ravi"), await box.player("Nani"));
  await (await box.player("Chintu")).send({ type: "computer", level: "gentle", side: "bakri" });
  const page = await phone({ name: "Asha" });
  await tap(page, "Boards");
  const small = dialog(page).locator(".small-boards li");
  await expect(small).toHaveText([/Main board.*Kabir.*Meera/, /Ravi/, /Bholu.*Chintu/]);
  await playMoves(...side, baghWins.slice(0, 1));
  await expect(small.nth(1).locator('[data-piece="d5"]')).toBeVisible();

  await small.nth(1).tap();
  await expect(page.locator(".next")).toHaveText("You are watching their game");
  await playMoves(...side, baghWins.slice(1, 3));
  await expect(piece(page, "bakri", "b4")).toBeVisible();
  await playMoves(...side, baghWins.slice(3));
  await expect(seatOf(page, "bakri")).toContainText("Meera");
});

test("two on one phone play beside the main board", async ({ box, phone }) => {
  await fillMainBoard(box);
  const page = await phone({ name: "Asha" });
  await tap(page, "Menu", "Two on this phone");
  await page.getByRole("textbox").fill("Dadi");
  await tap(page, "Play");
  await tapMoves(page, page, baghWins);
  await tap(page, "Play again");
  await myTurn(page);
  await expect(page.locator(".seats")).toContainText("Dadi");
  await expect(page.locator("main .piece.bakri")).toHaveCount(0);
});

test.describe("with a short move clock", () => {
  test.use({ boxOptions: { times: { ...patient, move: 2 } } });

  test("a timeout at a side board is told there", async ({ box, phone, playerOf }) => {
    const page = await phone({ name: "Asha" });
    await startSideGame(await playerOf(page), await box.player("Ravi"));
    await expect(page.getByText("Time ran out, so the box moved for")).toBeVisible();
  });
});

test("a game from an earlier evening is picked up with its other player", async ({ duel }) => {
  const { page, asha, ravi } = await duel("bakri", ["c1", "a5-a4"]);
  for (const player of [asha, ravi]) await player.sendInGame("pause");
  await asha.send({ type: "newEvening" });
  await expect(status(page)).toContainText("The board is free");
  await tap(page, "OK", "Unfinished games");
  await expect(dialog(page).locator(".kept-words")).toContainText("RaviAshaMove 2");
  await tap(page, "Continue");
  await expect(page.locator(".standby")).toContainText("Asking Ravi to play");
  await ravi.send({ type: "answerInvite", player: asha.id, accept: true });
  await expect(piece(page, "bagh", "a4")).toBeVisible();
  await tapMove(page, "e3");
});
