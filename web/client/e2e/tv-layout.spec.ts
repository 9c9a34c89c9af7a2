import { startSideGame } from "./room/sides";
import { baghWins, bakriWins, expect, playMoves, readQr, seat, startGame, test } from "./support";
import { onEveryScreen } from "./support/screens";

test.use({ boxOptions: { times: { pick: 600, result: 600 } } });

test("a full room of long names fits every screen, upright too", async ({ box, tv }) => {
  test.slow();
  const page = await tv({ reducedMotion: "reduce" });
  const first = await box.player("WWWWWWWWWWWWWWWWWWWWWWWW");
  const second = await box.player("श्रीमती राजलक्ष्मी चतुर्वेदी शास्त्री जी");
  const crowd = [];
  for (let i = 1; i <= 14; i++) crowd.push(await box.player(`Venkatanarasimharaju ${i}`));
  await first.send({ type: "clock", seconds: 0 });
  await first.send({ type: "mode", mode: "door" });
  await expect(page.locator(".tv-tags")).toHaveText(/Duur.*no clock/);
  await onEveryScreen(page, "waiting");

  await seat(first, second);
  await expect(page.locator(".tv-choices")).toBeVisible();
  await onEveryScreen(page, "picking");
  await second.send({ type: "pick", side: "bakri" });
  for (const player of crowd) await player.send({ type: "queue" });
  await playMoves(second, first, baghWins.slice(0, 6));

  for (const [i, move] of ["b2", "c2", "c2", "d2"].entries()) await crowd[i]?.sendInGame("advise", { move });
  const advisers = page.locator(".tv-adviser p");
  await expect(advisers).toHaveCount(3);
  await onEveryScreen(page, "playing", async (width, height) => {
    const board = await page.locator(".board").boundingBox();
    const least = width > height ? 0.8 * Math.min(height, (width * 9) / 16) : 0.63 * width;
    expect(board?.height).toBeGreaterThan(least);
    const edges = await advisers.evaluateAll((names) =>
      names.map((name) => name.getBoundingClientRect()).flatMap(({ left, right }) => [left, right]),
    );
    expect(edges, "the advisers' names keep apart").toEqual([...edges].sort((a, b) => a - b));
  });
  for (const player of crowd.slice(0, 6)) await player.send({ type: "react", kind: "shabash" });
  await expect(page.locator(".tv-cheer").last()).toBeInViewport({ ratio: 0.99 });
  const dots = page.locator(".tv-people .tv-dots");
  for (const name of ["1 / 2", "2 / 2"]) await expect(dots).toHaveAccessibleName(name, { timeout: 15_000 });

  for (const player of crowd) await player.send({ type: "unqueue" });
  await playMoves(second, first, baghWins.slice(6));
  await expect(page.locator(".tv-headline")).toContainText(`${first.name} wins!`);
  await onEveryScreen(page, "result");

  await second.request(`/api/rooms/${box.home}/games/1/review`);
  await second.send({ type: "showReview", number: 1 });
  await expect(page.locator(".tv-turn")).toBeVisible();
  await onEveryScreen(page, "review");

  await page.setViewportSize({ width: 768, height: 1024 });
  expect(await readQr(page)).toBe(`${box.url}/`);
});

test("any number of small boards fits every screen, and right-to-left names keep their order", async ({
  box,
  tv,
}) => {
  test.slow();
  const page = await tv({ path: "/tv?lang=hi", reducedMotion: "reduce" });
  const names =
    "Rakesh सीता Gurpreet Zoya नानाजी Tenzing Pooja 🐯🐯 Bunty मौसी Arjun Venkatanarasimharaju".split(" ");
  const [asha, dadi] = [await box.player("Asha"), await box.player("दादी")];
  await asha.send({ type: "clock", seconds: 0 });
  await startGame(asha, dadi);
  await playMoves(asha, dadi, baghWins.slice(0, 5));
  for (const name of ["عمران", "ثمینہ"]) await (await box.player(name)).send({ type: "queue" });
  const [imran, samina] = [
    await page.locator(".tv-line").getByText("عمران").boundingBox(),
    await page.locator(".tv-line").getByText("ثمینہ").boundingBox(),
  ];
  expect(imran?.x).toBeLessThan(samina?.x ?? 0);

  let guests = 0;
  for (let games = 1; games <= 9; games++) {
    const join = () => box.player(names.shift() ?? `Guest ${++guests}`);
    await playMoves(...(await startSideGame(await join(), await join())), bakriWins.slice(0, games));
    if (![2, 3, 4, 8].includes(games)) continue;
    await expect(page.locator(".tv-small")).toHaveCount(games);
    await onEveryScreen(page, `small${games}`);
  }
  await expect(page.locator(".tv-smalls .tv-dots")).toHaveAccessibleName(/\/ 2$/);
  await box.kill();
  await expect(page.getByRole("alert")).toBeVisible();
  await onEveryScreen(page, "offline");
});
