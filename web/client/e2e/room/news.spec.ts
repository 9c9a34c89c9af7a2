// Questions come over any sheet, and what happened to someone waits for them.
import type { Page } from "@playwright/test";
import { baghWins, expect, playMoves, startGame } from "../support";
import { button, dialog, myTurn, status, tap } from "./page";
import { patient, test } from "./scenes";

const prompt = (page: Page) => page.locator(".prompt");

test("offers come over an open sheet, and go when they are over", async ({ duel }) => {
  const { page, asha, ravi } = await duel("bakri");
  await tap(page, "Menu");
  await ravi.sendInGame("pause");
  await expect(dialog(page)).toContainText("Ravi asks for a pause");
  await tap(page, "Keep playing");
  await ravi.sendInGame("offerDraw");
  await expect(button(dialog(page), "Accept draw")).toBeInViewport({ ratio: 1 });
  await asha.move("c3");
  await expect(prompt(page)).toBeHidden();
  await expect(dialog(page)).toBeVisible();
});

test("an invitation is refused, then taken, and a draw is agreed on that board", async ({
  phone,
  playerOf,
}) => {
  const [asha, ravi] = [await phone({ name: "Asha" }), await phone({ name: "Ravi" })];
  const invite = () => tap(asha, "People", /^Ravi/, "Invite to play");
  await tap(ravi, "Rules");
  await invite();
  await expect(dialog(ravi)).toContainText("Asha invites you to play");
  await tap(ravi, "Not now", "Close");
  await expect(prompt(asha)).toContainText("Ravi cannot play right now.");
  await tap(asha, "OK");

  await invite();
  await expect(prompt(ravi)).toBeVisible();
  await (await playerOf(asha)).send({ type: "cancelAsk" });
  await expect(prompt(ravi)).toBeHidden();

  await tap(ravi, "Menu");
  await invite();
  await tap(ravi, "Yes, let's play");
  await expect(dialog(ravi)).toBeHidden();
  await tap(asha, "Offer draw");
  await expect(prompt(ravi)).toContainText("Asha offers a draw");
  await tap(ravi, "Accept draw");
  await expect(status(asha)).toHaveClass(/ended/);
});

test("a lapsed offer of a draw is told for a moment, and a result that was seen is not told again", async ({
  duel,
}) => {
  const { page, asha, ravi } = await duel("bagh", baghWins.slice(0, -2), {
    prepare: (page) => page.clock.install(),
  });
  await tap(page, "Offer draw");
  await ravi.until(({ game }) => game?.drawOffer);
  await playMoves(ravi, asha, baghWins.slice(-2, -1));
  await expect(prompt(page)).toContainText("Ravi made a move, so there is no draw.");
  await expect(prompt(page)).toBeHidden();
  await myTurn(page);
  await playMoves(ravi, asha, baghWins.slice(-1));
  await expect(status(page)).toContainText("Asha wins!");
  await asha.until(({ news }) => !news?.length);
  expect((await ravi.snapshot()).news?.map(({ code }) => code)).toContain("result");
  await expect(prompt(page)).toBeHidden();
});

test.describe("when the box does not wait long", () => {
  test.use({ boxOptions: { times: { ...patient, hold: 1, call: 1, result: 1 } } });

  test("a game lost while away is told on return, with its cause, until it has been read", async ({
    box,
    duel,
  }) => {
    const { page, ravi } = await duel("bakri", ["c1"]);
    await expect(status(page)).toContainText("Ravi");
    await page.goto("about:blank");
    await (await box.player("Meera")).send({ type: "queue" });
    await ravi.until(({ phase }) => phase === "picking");

    await page.goto(box.url);
    await expect(prompt(page)).toContainText("Ravi won your game. Your phone was away too long.");
    await page.reload();
    await tap(page, "OK");
    await expect(prompt(page)).toBeHidden();
    await page.reload();
    await expect(status(page)).toBeVisible();
    await expect(prompt(page)).toBeHidden();
  });

  test("a place in line that was lost to two calls is told, also for a guest", async ({
    box,
    phone,
    playerOf,
  }) => {
    const [ravi, meera] = [await box.player("Ravi"), await box.player("Meera")];
    await startGame(ravi, meera);
    const page = await phone({ name: "Asha" });
    const asha = await playerOf(page);
    await asha.send({ type: "addGuest", name: "Dadi" });
    await asha.send({ type: "queue", as: (await asha.snapshot()).players.at(-1)?.id });
    await page.goto("about:blank");
    await ravi.until(({ players }) => players.some(({ present }) => !present));
    for (let calls = 0; calls < 2; calls++) {
      await meera.sendInGame("resign");
      await meera.send({ type: "queue" });
      await meera.until(({ phase }) => phase === "picking");
      await meera.send({ type: "pick", side: "bagh" });
    }

    await page.goto(box.url);
    await expect(prompt(page)).toContainText("For Dadi: You were away each time you were called");
    await tap(page, "OK");
    await expect(prompt(page)).toBeHidden();
  });
});

test("a new evening tells those whose place it took", async ({ box, phone, playerOf }) => {
  const host = await box.player("Meera");
  await startGame(host, await box.player("Ravi"));
  const page = await phone({ name: "Asha" });
  await (await playerOf(page)).send({ type: "queue" });
  await host.send({ type: "newEvening" });
  await expect(prompt(page)).toContainText("A new evening began");
});
