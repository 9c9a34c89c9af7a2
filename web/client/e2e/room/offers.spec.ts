import { allPlaced, bakriPasses, expect, playMoves, quietMoves } from "../support";
import { button, dialog, myTurn, seatOf, status, tap } from "./page";
import { test } from "./scenes";

test("resigning asks first", async ({ duel }) => {
  const { page, asha } = await duel("bakri");
  await tap(page, "Give up");
  await expect(dialog(page)).toContainText("Give up this game?");
  await tap(page, "Cancel");
  expect((await asha.snapshot()).phase).toBe("playing");
  await tap(page, "Give up", "Give up");
  await expect(status(page)).toContainText("Ravi wins!Asha gave up");
  await test.step("looking back, no piece covers the name of a row or column", async () => {
    await tap(page, "See replay");
    await expect(page.locator(".board-labels text")).toHaveCount(10);
    const covered = await dialog(page).evaluate((sheet) => {
      const pieces = Array.from(sheet.querySelectorAll(".piece img"), (img) => img.getBoundingClientRect());
      return Array.from(sheet.querySelectorAll(".board-labels text")).filter((label) => {
        const p = label.getBoundingClientRect();
        return pieces.some(
          (q) => p.right > q.left && q.right > p.left && p.bottom > q.top && q.bottom > p.top,
        );
      }).length;
    });
    expect(covered).toBe(0);
    await tap(page, "Close");
  });
  await tap(page, "Play again");
  await asha.until(({ queue, challenger }) => [...queue, challenger].includes(asha.id));
});

test("a draw is offered and accepted", async ({ duel }) => {
  const { page, ravi } = await duel("bakri");
  await ravi.sendInGame("offerDraw");
  await tap(page, "Accept draw");
  await expect(status(page)).toContainText("A drawBoth players agreed");
  await expect(seatOf(page, "bakri")).toContainText("+8");
});

test("a refused draw cannot be offered again at once, and a pause is asked, agreed and ended", async ({
  duel,
}) => {
  const { page, asha, ravi } = await duel("bakri");
  await tap(page, "Offer draw");
  await ravi.until(({ game }) => game?.drawOffer);
  await ravi.sendInGame("declineDraw");
  await expect(page.getByText("No draw: the game continues")).toBeVisible();
  await expect(button(page, "Offer draw")).toBeDisabled();

  await ravi.sendInGame("pause");
  await tap(page, "Keep playing");
  await asha.until(({ game }) => !game?.pauseRequest);
  await tap(page, "Pause");
  await ravi.until(({ game }) => game?.pauseRequest);
  await ravi.sendInGame("pause");
  await expect(status(page)).toContainText("The game is paused");
  await tap(page, "Continue");
  await myTurn(page);
});

test("a held seat counts down, and a draw by repetition is foretold", async ({ duel }) => {
  const { page, asha, ravi } = await duel("bakri", allPlaced);
  ravi.drop();
  await expect(seatOf(page, "bagh")).toContainText(/Away: [45]\d s/);
  await ravi.reconnect();
  await expect(seatOf(page, "bagh")).toContainText("0 points");

  const thereAndBack = ["b3-c3", "d3-d2", "c3-b3", "d2-d3"];
  await playMoves(asha, ravi, thereAndBack);
  await expect(page.locator(".counts")).toContainText("Draw if repeated again");
  await playMoves(asha, ravi, thereAndBack);
  await expect(status(page)).toContainText("The same position came three times");
});

test("the last quiet moves before a draw are counted", async ({ duel }) => {
  const { page, asha, ravi } = await duel("bakri", allPlaced);
  // The last move of allPlaced is the first that counts.
  await playMoves(asha, ravi, quietMoves.slice(0, 88));
  await expect(page.locator(".counts")).toContainText("Trapped");
  await playMoves(asha, ravi, quietMoves.slice(88, 89));
  await expect(page.locator(".counts")).toContainText("Moves to a draw: 30");
  await playMoves(asha, ravi, quietMoves.slice(89));
  await expect(status(page)).toContainText("A draw60 moves each, and no goat caught");
});

test("a Bakri with no step is told why Bagh goes again", async ({ duel }) => {
  const { page } = await duel("bakri", bakriPasses);
  await expect(status(page)).toContainText("No goat can move, so Bagh goes again");
});

test("a side chosen while the holder is away waits for them", async ({ box, phone, playerOf }) => {
  const page = await phone({ name: "Asha" });
  const [asha, ravi] = [await playerOf(page), await box.player("Ravi")];
  await ravi.send({ type: "queue" });
  ravi.drop();
  await expect(page.locator(".seat.away")).toBeVisible();
  await asha.send({ type: "queue" });
  await tap(page, /^Bakri/);
  await expect(status(page)).toContainText("Asha plays BakriWaiting for Ravi");
  await ravi.reconnect();
  await myTurn(page);
});
