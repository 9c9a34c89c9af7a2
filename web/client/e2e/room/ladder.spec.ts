import type { Page } from "@playwright/test";
import type { Game, Review } from "../../src/api/protocol";
import { keepPicture } from "../pictures/keep";
import { type Box, baghWins, expect, expectAccessible, type Player, playMoves, startGame } from "../support";
import { button, dialog, myTurn, seatOf, status, tap, tapMove } from "./page";
import { patient, test } from "./scenes";

test.use({ boxOptions: { times: { ...patient, result: 600 } } });

const rank = (page: Page) => page.getByRole("img", { name: /^Level \d/ });
const chosen = (page: Page) => page.locator('.rungs [aria-pressed="true"]');

/** Plays the Ustaad's moves for Bagh, from outside the box, and begins again after any game that is not won. */
async function beatBholu(box: Box, player: Player): Promise<void> {
  for (;;) {
    const game = (await player.until(({ game }) => game?.result || game?.turn === "bagh")).game as Game;
    if (game.result?.winner === "bagh") return;
    if (game.result) await player.send({ type: "computer", level: "gentle", side: "bagh" });
    else await player.move(box.bestMove(game.position));
  }
}

test("a rung is climbed, and its star outlasts a restart and a change of phone", async ({
  box,
  phone,
  tv,
  playerOf,
}) => {
  test.slow();
  const [page, screen] = [await phone({ name: "Asha", size: "small" }), await tv()];
  const asha = await playerOf(page);
  await tap(page, "Play the computer");
  await expect(chosen(page)).toHaveAccessibleName("Bholu");
  await expect(rank(page)).toHaveCount(0);
  await tap(page, /^Bagh/);
  await expect(seatOf(page, "bakri")).toContainText("For a star");
  await expect(seatOf(page, "bakri").locator("img").first()).toHaveAttribute("src", /gentle/);
  await expect(screen.locator(".tv-seat.bakri .tv-face img")).toHaveAttribute("src", /gentle/);

  // She thinks better of a hint.
  await myTurn(page);
  await tap(page, "Hint");
  await expect(dialog(page)).toContainText("this game gives no star");
  await tap(page, "Cancel");
  await beatBholu(box, asha);
  await expect(status(page)).toContainText("A new star!");
  await expect(page.locator(".star-won")).toContainText("Bagh against Bholu");
  await expect(screen.getByRole("main")).toContainText("A new star!");
  for (const each of [page, screen]) await expect(rank(each).first()).toHaveText("1");
  await tap(page, "Next: Jhatpat");
  await expect(chosen(page)).toHaveAccessibleName("Jhatpat");
  await page.close();

  await box.restart();
  const other = await phone({ size: "small" });
  await other.getByRole("button", { name: "Asha" }).tap();
  await button(other, "Yes, that is me").tap();
  await tap(other, "Next: Jhatpat", "Bholu, stars: 1");
  await expect(button(dialog(other), /^Bagh/)).toContainText("Star won");
  await expect(button(dialog(other), /^Bakri/)).toContainText("Win for a star");
  await expect(rank(screen).first()).toHaveText("1");
  await expectAccessible(other);
  await keepPicture(other, "ladder");
});

test("a lost game is tried again from where it turned, and kept like any other", async ({
  box,
  phone,
  playerOf,
}) => {
  const page = await phone({ name: "Asha", size: "small" });
  const [asha, ravi] = [await playerOf(page), await box.player("Ravi")];
  await startGame(asha, ravi);
  await playMoves(asha, ravi, baghWins);
  await tap(page, "See replay");
  await expect(button(page, "Try again from here")).toBeVisible({ timeout: 90_000 });
  await keepPicture(page, "turning-point");
  await tap(page, "Try again from here");
  const games = `/api/rooms/${box.home}/games`;
  const { position = "", better = "" } = (await asha.request<Review>(`${games}/1/review`)).turn ?? {};
  await tap(page, "Dheeru");
  await keepPicture(page, "retry");
  await tap(page, "Play against Dheeru");
  await expect(page.locator("main .board")).toHaveAttribute("data-position", position);
  await expect(seatOf(page, "bakri")).toContainText("Asha");
  await expect(seatOf(page, "bagh")).toHaveText("DheeruComputer");

  await tapMove(page, better);
  await myTurn(page);
  await asha.sendInGame("resign");
  await tap(page, "See replay");
  await expect(dialog(page)).toContainText("A second try");
  const file = await (await fetch(`${box.api}${games}/2/text`)).text();
  expect(file).toContain(`1. ${better} `);
  expect(file).toContain(`[Start "${position}"]`);
});
