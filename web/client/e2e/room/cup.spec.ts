// A whole cup, as one phone sees it.
import { baghWins, expect, type Player, playMoves, test } from "../support";
import { look } from "./look";
import { button, dialog, status, tap } from "./page";
import { layoutLanguages, wordsIn } from "./words";

// The host ends each wait.
test.use({ boxOptions: { times: { pick: 600, move: 600, hold: 600, break: 600, result: 99 } } });

const [language = "en"] = layoutLanguages();
const word = wordsIn(language);

test("a cup of seven outlasts a dropout and a restart", async ({ box, phone, playerOf }) => {
  test.setTimeout(180_000);
  const page = await phone({ name: "Asha", size: "small", locale: `${language}-IN` });
  const asha = await playerOf(page);
  const others: Player[] = [];
  const join = async (...names: string[]) => {
    for (const name of names) others.push(await box.player(name));
  };
  const by = (id?: string) => [asha, ...others].find((each) => each.id === id) as Player;
  const cup = async (stage: string) => {
    const room = await asha.until((now) => now.cup?.stage === stage);
    return room.cup as NonNullable<typeof room.cup>;
  };
  const tray = page.locator(".tray");
  const howWePlay = () => tap(page, word("room.menu"), new RegExp(`^${word("room.formats")}`));
  const goOn = async () => {
    await howWePlay();
    await tap(page, word("formats.hurry.break"));
  };

  // The lot is drawn among three whose parts here are alike. The rest come after them, and the last has the bye.
  await join("Ravi", "Meera", "Kabir");
  await asha.send({ type: "sitOut", on: true });
  await howWePlay();
  await tap(page, new RegExp(`^${word("formats.cup2")}`));
  await expect(tray).toContainText(word("formats.cup.out"));
  await join("Chintu", "Priya", "Nana");
  await tap(page, word("formats.optIn"));
  await expect(tray).toContainText(word("formats.cup.in"));
  await expect(page.locator(".cup-card")).toContainText(word("formats.cup.size", { count: 7, rounds: 2 }));
  await look(page, "cup-gathering");
  await goOn();

  await test.step("the first round, in which one of seven rests", async () => {
    const { games } = await cup("playing");
    await expect(tray).toContainText(word("formats.cup.bye"));
    await look(page, "cup-bye");
    await tap(page, word("room.people"), /^Ravi/);
    await expect(button(dialog(page), word("people.inviteToPlay"))).toBeHidden();
    await tap(page, word("room.close"));
    for (const { bagh } of games) await by(bagh).sendInGame("resign");
    await cup("break");
    await expect(page.locator(".cup-card li")).toHaveCount(5);
    await expect(tray).toContainText(word("formats.cup.roundNext", { round: 2 }));
  });

  await test.step("one goes home, and the power fails in the second round", async () => {
    const leaver = others.pop() as Player;
    leaver.drop();
    await expect(tray).toContainText(word("formats.cup.called", { names: "Nana" }));
    await leaver.send({ type: "leave" });
    await goOn();
    const { games, bye } = await cup("playing");
    expect([games.length, bye]).toEqual([3, undefined]);
    await box.restart();
    await asha.until(({ players }) => players.filter(({ present }) => present).length === 6);

    const own = games.find(({ bagh, bakri }) => [bagh, bakri].includes(asha.id));
    const [first, last] = games.filter((game) => game !== own);
    for (const game of [first, last]) await playMoves(by(game?.bakri), by(game?.bagh), baghWins);
    await expect(tray).toContainText(word("formats.cup.drawnIn"));
    await by(own?.bagh === asha.id ? own.bakri : own?.bagh).sendInGame("resign");
  });

  const { table } = await cup("break");
  const [leader, second] = table.filter(({ out }) => !out).map(({ player }) => by(player)) as [
    Player,
    Player,
  ];
  const longName = "श्रीमती राजलक्ष्मी देवी";
  await leader.send({ type: "rename", name: longName });
  await tap(page, word("formats.cup.table"));
  await expect(dialog(page).locator(".cup-table b")).toHaveText(table.map(({ points }) => String(points)));
  await expect(dialog(page).locator(".cup-table .away")).toContainText(word("formats.cup.dropped"));
  await expect(dialog(page).locator(".cup-table .away")).toContainText("Nana");
  await expect(dialog(page)).toContainText(word("formats.cup.tieBreaks"));
  await look(page, "cup-table");
  await tap(page, word("formats.hurry.break"));

  await cup("final");
  await expect(tray).toContainText(longName.slice(0, 4));
  await leader.send({ type: "pick", side: "bagh" });
  await second.sendInGame("offerDraw");
  await leader.sendInGame("acceptDraw");
  await expect(page.locator(".champion")).toContainText(longName);
  await expect(status(page)).toContainText(word("formats.cup.keptOnDraw"));
  await look(page, "cup-champion");
  await page.locator(".champion .primary").tap();
  await expect(page.locator(".champion")).toBeHidden();
  await expect(page.locator("main .primary")).toBeVisible();
});

test("someone whose opponent shares a phone is told to wait for it", async ({ box, phone, playerOf }) => {
  const ravi = await box.player("Ravi");
  for (const name of ["Dadi", "Nana"]) await ravi.send({ type: "addGuest", name });
  await ravi.send({ type: "startCup" });
  const page = await phone({ name: "Asha", size: "small", locale: `${language}-IN` });
  const asha = await playerOf(page);
  await ravi.send({ type: "hurry" });

  // Whatever the lot, two of the three on Ravi's phone have it first, and the third meets Asha.
  const { cup, players, game } = await asha.snapshot();
  const own = cup?.games.find(({ bagh, bakri }) => [bagh, bakri].includes(asha.id));
  const name = players.find(({ id }) => id !== asha.id && [own?.bagh, own?.bakri].includes(id))?.name ?? "";
  await expect(page.locator(".tray")).toContainText(word("formats.cup.sharedPhone", { name }));
  await look(page, "cup-shared-phone");
  await ravi.sendInGame("resign", { as: game?.bagh });
  await expect(page.locator(".seat", { hasText: name })).toBeVisible();
  await expect(page.locator(".seat", { hasText: "Asha" })).toBeVisible();
});
