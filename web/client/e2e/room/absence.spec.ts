// What happens when people do not move, go away, or are sent away.
import { expect, startGame } from "../support";
import { button, dialog, expectPoints, seatOf, status, tap } from "./page";
import { patient, test } from "./scenes";

test.describe("with a short move clock", () => {
  test.use({ boxOptions: { times: { ...patient, move: 1 } } });

  test("the third timeout in a row loses", async ({ duel }) => {
    const { page } = await duel("bakri");
    await expect(status(page)).toContainText("Ravi wins!Asha ran out of time three times");
    await tap(page, "OK");
    await expect(button(page, "Play again")).toBeVisible();
  });
});

test.describe("with short waits", () => {
  test.use({ boxOptions: { times: { ...patient, result: 1, hold: 2, setAside: 2, hostAway: 2 } } });

  test("games end by absence, leaving and removal, each with its reason and points", async ({
    box,
    duel,
  }) => {
    const { page, asha, ravi } = await duel("bakri");
    ravi.drop();
    await expect(status(page)).toContainText("Asha wins!Ravi did not come back in time");

    const meera = await box.player("Meera");
    await startGame(asha, meera);
    await meera.send({ type: "leave" });
    await expect(status(page)).toContainText("Asha wins!Meera left the game");

    await startGame(asha, await box.player("Kabir"));
    await tap(page, "People", /^Kabir/, "Remove from the room");
    await expect(dialog(page)).toContainText("they lose that game");
    await tap(page, "Remove from the room");
    await expect(status(page)).toContainText("Asha wins!Kabir was removed by the host");
    await expectPoints(page, { Asha: 60, Ravi: 2 });
  });

  test("an onlooker sets an abandoned game aside, and takes over from the absent host", async ({
    box,
    phone,
  }) => {
    const [asha, ravi] = [await box.player("Asha"), await box.player("Ravi")];
    await startGame(asha, ravi);
    for (const player of [asha, ravi]) await player.sendInGame("pause");
    const page = await phone({ name: "Meera" });
    for (const player of [asha, ravi]) player.drop();
    await expect(page.getByText("Waiting for Ravi, Asha")).toBeVisible();
    await tap(page, "End it with no result");
    await expect(status(page)).toContainText("The board is free");
    await expectPoints(page, { Asha: 0, Ravi: 0 });

    await tap(page, "Menu", "The host is away: become the host", "Host's settings", "No clock");
    await expect(page.locator(".relaxed")).toHaveText("No clock");
  });

  test("the seat of someone who is being called shows who is missing", async ({ box, duel }) => {
    const { page, ravi } = await duel("bakri");
    const dadi = await box.player("Dadi");
    await dadi.send({ type: "queue" });
    dadi.drop();
    await ravi.until(({ players }) => players.some(({ present }) => !present));
    await ravi.sendInGame("resign");
    await expect(status(page)).toContainText("Come and play, Dadi!");
    await expect(seatOf(page, "").last()).toContainText("DadiAway");
  });
});
