import type { Page } from "@playwright/test";
import { followAttached } from "./attached";
import { type Box, baghWins, expect, type Player, playMoves, readQr, startGame, test } from "./support";
import { onEveryScreen } from "./support/screens";

test.use({ boxOptions: { screen: true, times: { pick: 600, move: 600, result: 1, break: 600 } } });

const names = ["Asha", "दादी", "Kabir", "Meera", "प्रिया", "Venkatanarasimharaju", "Chintu"];

async function gather(box: Box, count: number, players: Player[] = []): Promise<Player[]> {
  for (let i = players.length; i < count; i++) players.push(await box.player(names[i] ?? `Mehmaan ${i}`));
  return players;
}

function withId(players: Player[], id: string | undefined): Player {
  const found = players.find((player) => player.id === id);
  if (!found) throw new Error(`nobody is ${id}`);
  return found;
}

/** The TV page in English, which is read, and in Hindi. Both must fit, and the attached screen keep up with them. */
async function everyTV(box: Box, tv: (options: { path: string; reducedMotion: "reduce" }) => Promise<Page>) {
  const page = await tv({ path: "/tv", reducedMotion: "reduce" });
  const hindi = await tv({ path: "/tv?lang=hi", reducedMotion: "reduce" });
  await expect(page.locator("main")).toContainText("Bagh Bakri");
  const attachedShows = await followAttached(box, page);
  const fits = async (state: string) => {
    await attachedShows(state);
    await Promise.all([onEveryScreen(page, state), onEveryScreen(hindi, `hi-${state}`)]);
    await expect(hindi.locator("main")).not.toContainText(/tv\.|[{}]/);
  };
  return { page, fits, poster: page.locator(".tv-poster"), headline: page.locator(".tv-headline") };
}

// Long enough for the finale to come round again.
const patient = { timeout: 45_000 };

test("a team game of six", async ({ box, tv }) => {
  const { page, fits, poster, headline } = await everyTV(box, tv);
  const players = await gather(box, 6);
  const host = withId(players, players[0]?.id);
  await host.send({ type: "startTeams" });
  await host.send({ type: "nameTeam", side: "bagh", name: "Bade log" });
  await expect(poster.locator(".tv-group h2")).toHaveText(["Bade log", "Team Moon"]);
  await expect(poster.locator(".tv-faces li")).toHaveCount(6);
  await fits("teams");

  const { teams } = await host.snapshot();
  const goat = (i: number) => withId(players, teams?.bakri[i]);
  await goat(0).sendInGame("vote", { move: "c3" });
  await expect(page.locator(".tv-seat.lit")).toContainText(/Team Moon.*Voted: 1 of 3/);
  await expect(page.locator(".tv-adviser")).toHaveCount(0);
  await goat(1).sendInGame("vote", { move: "b4" });
  await goat(2).sendInGame("vote", { move: "c3" });
  await expect(page.locator(".tv-adviser")).toHaveText(["Votes: 2", "Votes: 1"]);
  await expect(page.locator(".tv-seat.bakri")).toContainText("2 of 3 chose that move");
  await fits("teamgame");

  for (const i of [0, 1]) await goat(i).sendInGame("resign");
  await expect(headline).toContainText("Bade log wins!Team Moon gave up");
  await expect(page.getByRole("status")).toContainText("Change sides and play again?");
  await host.send({ type: "returnGame" });
  await expect(poster).toContainText("Bade log begins");
});

test("a cup of seven with a dropout and a restart", async ({ box, tv }) => {
  test.slow();
  const { page, fits, poster, headline } = await everyTV(box, tv);
  const players = await gather(box, 3);
  const host = withId(players, players[0]?.id);
  const playRound = async (afterEach: () => Promise<void> = async () => undefined) => {
    for (const game of (await host.snapshot()).cup?.games ?? []) {
      await withId(players, game.bakri).sendInGame("resign");
      await afterEach();
    }
  };
  // Latecomers follow the lot, so only the first three have their parts by chance, and the last has the bye.
  await host.send({ type: "startCup" });
  await gather(box, 7, players);
  await expect(poster.locator(".tv-faces li")).toHaveCount(7);
  await fits("cupstart");

  await host.send({ type: "hurry" });
  await expect(headline).toContainText("The cup: round 1 of 2");
  await expect(page.locator(".tv-small")).toHaveCount(2);
  let over = 0;
  await playRound(async () => {
    if (++over !== 2) return;
    await expect(page.getByRole("status")).toHaveText(/Unfinished games end as draws in \d:\d\d/);
    await fits("cupround");
  });

  const dropout = withId(players, players[6]?.id);
  dropout.drop();
  await expect(poster).toContainText("Chintu: unlock your phone to play!", patient);
  await expect(poster).toContainText(/rested, \+8.*Equal points\?/);
  await dropout.send({ type: "leave" });
  await expect(poster).not.toContainText("unlock your phone");
  await expect(poster.locator("li")).toHaveCount(7);
  await expect(poster.locator("li", { hasText: "Chintu" })).toBeVisible();
  await fits("cuptable");

  await host.send({ type: "hurry" });
  await box.restart();
  await expect(headline).toContainText("The cup: round 2 of 2", patient);
  await host.until((room) => room.game && !room.game.pause);
  await expect(page.locator(".tv-small")).toHaveCount(2);
  await fits("cuprestarted");
  await playRound();
  await expect(poster).toContainText("final", patient);
  await fits("cuplasttable");
  await host.send({ type: "hurry" });
  const { holder, challenger } = await host.until((room) => room.phase === "picking");
  const leader = withId(players, challenger);
  await expect(page.locator(".tv-warning")).toContainText(
    `${leader.name} leads, and keeps the cup on a draw`,
  );
  await leader.send({ type: "pick", side: "bagh" });
  await expect(headline).toContainText("keeps the cup on a draw");
  await fits("cupfinal");
  await withId(players, holder).sendInGame("resign");
  await expect(poster.getByRole("heading")).toHaveText(`${leader.name} wins the cup!`, patient);
  await fits("cupchampion");
});

test("a head start in the last game, and the finale", async ({ box, tv }) => {
  test.slow();
  const { page, fits, poster, headline } = await everyTV(box, tv);
  const [asha, chintu, dadi] = [
    await box.player("Asha"),
    await box.player("Chintu"),
    await box.player("दादी"),
  ];
  await chintu.send({ type: "little", on: true });
  await asha.send({ type: "headStart", steps: 1 });
  await startGame(asha, chintu);
  await asha.send({ type: "lastGame", on: true });
  await expect(headline).toContainText("Head start for Chintu: 1 already caught");
  await expect(page.locator(".tv-seat.bagh")).toContainText("Chhota khiladi");
  await expect(page.locator(".tv-tags")).toHaveText("Last game");
  await dadi.sendInGame("advise", { move: baghWins[0] });
  await playMoves(asha, chintu, baghWins.slice(0, 1));
  await expect(page.locator(".tv-cheer")).toHaveText("Sahi!दादी");
  await fits("headstart");

  await playMoves(asha, chintu, baghWins.slice(1, 8));
  await expect(poster.locator(".tv-step")).toHaveText([/Asha2/, /Chintu115 points/]);
  await expect(page.getByRole("status")).not.toContainText("new evening");
  await fits("podium");
  await expect(poster).toContainText("Chintu won in 4 moves", patient);
  await expect(poster.locator(".piece.bagh")).toHaveCount(4, patient);
  await fits("bestgame");
  expect(await readQr(page)).toBe(`${box.url}/`);
  await expect(poster.locator(".tv-award")).toHaveText(
    [/ChintuChampion/, /दादीBest guesser/, /Asha/],
    patient,
  );
  await fits("awards");
});

test("a cup of forty fits", async ({ box, tv }) => {
  test.slow();
  const { fits, poster } = await everyTV(box, tv);
  const players = await gather(box, 40);
  const host = withId(players, players[0]?.id);
  await host.send({ type: "startCup", rounds: 4 });
  await expect(poster.locator(".tv-faces li")).toHaveCount(40);
  await fits("crowdcup");
  await host.send({ type: "hurry" });
  for (const game of (await host.snapshot()).cup?.games ?? [])
    await withId(players, game.bakri).sendInGame("resign");
  players[39]?.drop();
  await expect(poster).toContainText("unlock your phone", patient);
  await expect(poster.locator("li")).toHaveCount(20);
  await fits("crowdtable");
  await host.send({ type: "endFormat" });
  await host.send({ type: "startTeams" });
  await expect(poster.locator(".tv-faces li")).toHaveCount(39);
  await fits("crowdteams");
});
