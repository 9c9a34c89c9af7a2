// A game in teams, from the host's choice to the return game.
import { expect, type Player, test } from "../support";
import { look } from "./look";
import { dialog, myTurn, piece, point, seatOf, status, tap } from "./page";
import { layoutLanguages, wordsIn } from "./words";

test.use({ boxOptions: { times: { move: 600, hold: 600 } } });

const [language = "en"] = layoutLanguages();
const word = wordsIn(language);

test("six people play one game in two teams", async ({ box, phone, playerOf }) => {
  test.setTimeout(180_000);
  const host = await phone({ name: "Asha", size: "small", locale: `${language}-IN` });
  const asha = await playerOf(host);
  const rival = await phone({ name: "Ravi", size: "small", locale: `${language}-IN` });
  const ravi = await playerOf(rival);
  const [meera, kabir, chintu] = [
    await box.player("Meera"),
    await box.player("Kabir"),
    await box.player("Chintu"),
  ];
  await asha.send({ type: "addGuest", name: "Dadi" });
  const dadi = (await asha.snapshot()).players.find(({ name }) => name === "Dadi")?.id;
  const vote = (player: Player, move: string) => player.sendInGame("vote", { move });
  const line = (page = host) => page.locator(".tray-line");

  await tap(host, word("room.menu"), new RegExp(`^${word("room.formats")}`));
  await expect(host.locator(".way")).toHaveCount(4);
  await look(host, "ways");
  await host.locator(".way").nth(1).tap();
  await expect(host.locator(".team.bagh li")).toHaveCount(3);

  await test.step("the host arranges and names them", async () => {
    // The deal is by chance. Asha, her guest and Meera are to be Bakri.
    const place = (player: string | undefined, side: string) =>
      asha.send({ type: "moveToTeam", player, side });
    await place(asha.id, "bakri");
    await place(ravi.id, "bagh");
    for (const { id } of [kabir, chintu, meera]) await place(id, "bagh");
    await place(dadi, "bakri");
    const bakri = async () => (await host.locator(".team.bakri li .name").allTextContents()).sort();
    await expect.poll(bakri).toEqual(["Asha", "Dadi"]);
    await tap(host, "Meera");
    await expect(host.locator(".team.bakri li")).toHaveCount(3);
    await expect(host.locator(".team.bakri")).toContainText("Meera");
    await host.locator(".team.bakri > .button").tap();
    await host.getByRole("textbox").fill("Bachche");
    await tap(host, word("formats.teams.save"));
    await expect(seatOf(rival, "bakri")).toContainText("Bachche");
    await expect(seatOf(rival, "bagh")).toContainText(word("room.team-1"));
    await expect(seatOf(rival, "bagh")).toContainText(word("room.you"));
    await look(host, "teams-sheet");
    await tap(host, word("formats.teams.ready"));
  });

  await test.step("votes gather for one team, and are only counted for the other", async () => {
    await myTurn(host);
    await point(host, "c3").tap();
    await expect(status(host)).toContainText(word("formats.vote.for", { name: "Dadi" }));
    await point(host, "b4").tap();
    await expect(host.locator("[data-arrow]")).toHaveText(["Asha", "Dadi"]);
    await expect(status(rival)).toContainText(word("formats.voted", { count: 2, voters: 3 }));
    await expect(rival.locator("[data-arrow]")).toHaveCount(0);
    await look(host, "teams-shared");
    await tap(host, "✓ Asha");
    await point(host, "b4").tap();
    await expect(piece(rival, "bakri", "b4")).toBeVisible();
    await expect(line(rival)).toContainText(word("formats.lastVote.won", { count: 2, voters: 2 }));

    await vote(kabir, "a5xc3");
    await expect(rival.locator('[data-arrow="a5xc3"]')).toHaveText("Kabir");
    for (const at of ["e1", "e2"]) await point(rival, at).tap();
    await expect(status(rival)).toContainText(word("formats.vote.change"));
    await vote(chintu, "a5xc3");
    await expect(piece(host, "bagh", "c3")).toBeVisible();
  });

  await test.step("a draw and resigning take most of a team", async () => {
    await meera.sendInGame("offerDraw");
    await expect(host.locator(".prompt")).toContainText("(1/2)");
    await tap(host, word("room.draw"));
    await expect(rival.locator(".prompt")).toContainText(word("room.draw.offered", { name: "Bachche" }));
    await kabir.sendInGame("declineDraw");
    await expect(rival.locator(".prompt")).toContainText("1/2");
    await tap(rival, `${word("room.playOn")} 1/2`);
    await asha.until((room) => !room.game?.drawOffer);

    await tap(rival, word("room.resign"));
    await dialog(rival).locator(".danger").tap();
    await expect(line(rival)).toContainText(word("formats.asking.resign", { count: 1, needed: 2 }));
    await look(rival, "teams-asking");
    await tap(rival, word("formats.withdraw"));
    await kabir.until(({ votes }) => !votes?.length);
    await kabir.sendInGame("resign");
    await meera.sendInGame("resign");
    await expect(host.locator(".prompt")).toContainText("Meera");
    await tap(host, word("room.playOn"));
    await expect(host.locator(".prompt")).toBeHidden();
    await chintu.sendInGame("resign");
  });

  await expect(status(rival)).toContainText(word("room.result.wins", { name: "Bachche" }));
  const { players } = await asha.snapshot();
  const scored = players.filter(({ points }) => points > 0).map(({ name }) => name);
  expect(scored.sort(), "Meera never voted").toEqual(["Asha", "Chintu", "Dadi", "Kabir", "Ravi"]);
  await look(host, "teams-result");
  await tap(rival, word("room.lookBack"));
  await expect(dialog(rival)).toContainText(word("room.team-1"));
  await tap(rival, word("room.close"));

  await tap(host, word("formats.teams.return"));
  await expect(seatOf(rival, "bakri")).toContainText(word("room.team-1"));
  await myTurn(rival);
});
