// A fair game for a child, a right guess, and the end of an evening.

import { readFileSync } from "node:fs";
import { PNG } from "pngjs";
import { keepPicture } from "../pictures/keep";
import { baghWins, bakriWins, expect, playMoves, seat, startGame } from "../support";
import { look } from "./look";
import { button, dialog, point, seatOf, status, tap, tapMove, toggle } from "./page";
import { patient, test } from "./scenes";
import { layoutLanguages, wordsIn } from "./words";

test.use({ boxOptions: { times: { ...patient, result: 1 } } });

// Looking at each state on every screen is slow, so one language must do.
for (const language of layoutLanguages("hi")) {
  const w = wordsIn(language);
  const locale = `${language}-IN`;

  test(`a Chhota khiladi gets a head start and hints, and an onlooker guesses right, in ${language}`, async ({
    phone,
    playerOf,
  }) => {
    const uncle = await phone({ name: "Chachu", locale });
    const chachu = await playerOf(uncle);
    const child = await phone({ name: "Tara", locale });
    const tara = await playerOf(child);

    await tap(uncle, w("room.people"), /^Tara/);
    await toggle(uncle, w("room.little"));
    await expect(dialog(uncle).getByRole("switch")).toBeChecked();
    await look(uncle, "little-switch");
    await tap(uncle, w("room.close"));

    await seat(chachu, tara);
    await expect(status(child)).toContainText(w("room.pick.detail").replace("{side}", w("room.side.bagh")));
    await tap(uncle, w("room.headStart"));
    await expect(dialog(uncle)).toContainText(w("evening.worth.bakri.3"));
    await look(uncle, "head-start");
    await tap(uncle, new RegExp(`^${w("evening.steps.3")}`));
    await expect(child.locator(".remark")).toContainText("Chachu");
    await look(uncle, "head-start-offered");
    await child.locator(".pick .bagh").tap();
    await expect(uncle.locator(".remark")).toContainText("+3");
    await expect(seatOf(uncle, "bagh")).toContainText(w("room.little"));

    await expect(child.locator(".counts-taken img")).toHaveCount(3);
    await expect(button(uncle, w("room.headStart"))).toBeHidden();
    await tapMove(uncle, "d5");
    await expect(child.locator("main .piece-danger")).toHaveCount(1);
    await expect(uncle.locator("main .piece-danger")).toHaveCount(0);
    await tap(child, `${w("room.hint")} (3)`);
    await expect(button(child, `${w("room.hint")} (2)`)).toBeEnabled();
    await expect(child.locator("main .board")).toContainText(w("room.hint"));
    await look(child, "little-hint");
    await tapMove(child, "e5xc5");

    const onlooker = await phone({ name: "Dadi", locale, size: "small" });
    await expect(status(onlooker)).toContainText(w("room.turn.advise"));
    await Promise.all([onlooker.waitForResponse(/commands$/), point(onlooker, "b4").tap()]);
    await chachu.move("b4");
    await expect(onlooker.locator(".sahi")).toContainText(w("evening.sahi"));
    await keepPicture(onlooker, `sahi-${language}-320x568`);
    await tapMove(child, "a5xc3");

    await tap(onlooker, w("room.menu"), w("room.record"));
    await expect(onlooker.locator(".guesses li")).toHaveText(["Dadi1"]);
    await look(onlooker, "guesses");
    await tap(onlooker, w("record.tab.games"));
    await expect(onlooker.locator(".past-game")).toContainText(w("evening.worth.bagh.3"));
    await onlooker.locator(".past-game").tap();
    await expect(onlooker.locator(".past-detail")).toContainText(w("evening.worth.bagh.3"));
    await look(onlooker, "head-start-replay");

    await tap(onlooker, w("room.close"), w("room.menu"), w("room.computer.title"), "2");
    await look(onlooker, "head-start-computer");
    await dialog(onlooker).locator(".pick .bakri").tap();
    await expect(onlooker.locator("main .piece.bakri")).toHaveCount(15);
  });

  test(`the last game leads to a finale with a picture, in ${language}`, async ({ box, duel }) => {
    const { page, asha, ravi } = await duel("bakri", bakriWins, { locale });
    const [meera, kabir] = [await box.player("Meera"), await box.player("कबीर चाचा")];
    await startGame(asha, meera);
    for (const each of [ravi, kabir]) await each.send({ type: "queue" });

    await tap(page, w("room.menu"), new RegExp(`^${w("room.formats")}`));
    await tap(page, w("evening.line.up").replace("{name}", kabir.name));
    await asha.until(({ queue }) => queue[0] === kabir.id);
    await toggle(page, w("evening.last.call"));
    await look(page, "closing");
    await tap(page, w("evening.finish"));
    await expect(dialog(page)).toContainText(w("evening.finish.games"));
    await look(page, "closing-question");
    await tap(page, w("room.cancel"));
    await expect(page.locator(".remark")).toHaveText(w("evening.last"));
    await look(page, "last-game");
    await kabir.sendInGame("advise", { move: baghWins[0] });
    await playMoves(asha, meera, baghWins);

    await expect(page.locator(".podium > div > b")).toHaveText(["Meera", "Asha", "Ravi"]);
    await expect(page.locator(".award.own b")).toHaveText(w("evening.award.champion"));
    await expect(page.locator(".award")).toHaveCount(4);
    await expect(page.locator(".award", { hasText: kabir.name })).toContainText(
      w("evening.award.best_guesser"),
    );
    await look(page, "finale");
    await tap(page, w("evening.picture"));
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      page.getByRole("link", { name: w("record.picture.save") }).tap(),
    ]);
    const { width, height, data } = PNG.sync.read(readFileSync(await download.path()));
    expect([width, height]).toEqual([1080, 1350]);
    const topStep = (780 * width + width / 2) * 4;
    expect([...data.subarray(topStep, topStep + 3)], "the winner's step is brass").toEqual([255, 201, 51]);
    if (process.env.E2E_PICTURES) await download.saveAs(`${process.env.E2E_PICTURES}/saved-${language}.png`);
    await look(page, "finale-picture");

    // It opens by itself only once, and can be found again.
    await page.reload();
    await expect(button(page, w("room.finale"))).toBeVisible();
    await look(page, "after-finale");
    await tap(page, w("room.menu"), w("room.record"), w("record.tab.month"));
    await expect(page.locator(".standings-points")).toHaveText(["22", "15", "2"]);
    await tap(page, w("record.tab.evenings"));
    await expect(page.locator(".past-game b")).toHaveText("Asha");
    await look(page, "evenings");
    await tap(page, /^Asha/);
    await page.locator("section .past-game").tap();
    await expect(page.locator(".past-headline")).toContainText("Asha");
    await page.goBack();
    await expect(page.locator(".podium")).toBeVisible();
  });
}

test("a side game begins again with a head start in its first moment", async ({ box, phone, playerOf }) => {
  const page = await phone({ name: "Chachu" });
  const [chachu, tara] = [await playerOf(page), await box.player("Tara")];
  await startGame(await box.player("Asha"), await box.player("Ravi"));
  for (const each of [chachu, tara]) await each.send({ type: "playNow" });
  await tap(page, "Head start");
  await expect(dialog(page)).toContainText("with Tara ahead");
  await tap(page, /^2 steps/);
  await expect(page.locator(".remark")).toContainText("+2");
  const game = await tara.game();
  expect(game?.headStart && game[game.headStart.side]).toBe(tara.id);
  await expect(button(page, "Head start")).toBeHidden();
});
