// The main job: a whole family plays at once, the plug is pulled, and next week the box has another address.
import type { Page } from "@playwright/test";
import { baghWins, expect, playMoves } from "../support";
import { expectPoints, myTurn, pickBakri, status, tap, tapMoves } from "./page";
import { test } from "./scenes";

const names = "Asha Ravi Meera Kabir Dadi Nani Chintu Mohan Sita Gopal Leela Tara Imran Pooja".split(" ");

const all = <T>(list: T[], step: (each: T) => Promise<unknown>) => Promise.all(list.map(step));
/** Fourteen videos, each keeping a phone awake, would be most of the work for the machine that runs them all. */
const spareVideo = (page: Page) => page.addInitScript("HTMLMediaElement.prototype.play = async () => {}");
const position = (page: Page) => page.locator("main .board").getAttribute("data-position");

test("14 phones play seven games at once through a kill -9, and find every point at a new address", async ({
  box,
  phone,
  tv,
  playerOf,
}) => {
  test.setTimeout(300_000);
  const screen = await tv({ reducedMotion: "reduce" });
  const family = new Map<string, Page>();
  const join = async (name: string) => {
    const page = await phone({ name, size: "small", prepare: spareVideo });
    await expect(status(page)).toBeVisible();
    family.set(name, page);
    return page;
  };
  // The first to come is the host.
  const host = await join("Asha");
  // One by one: thirteen pages that load at once starve each other on a small machine.
  const challenger = await join("Ravi");
  const others: Page[] = [];
  for (const name of names.slice(2)) others.push(await join(name));
  const phones = [host, challenger, ...others];

  await test.step("two take the main board, and the other twelve each tap the big button once", async () => {
    await tap(host, "Play");
    await expect(status(challenger)).toContainText("Asha is waiting");
    await tap(challenger, "Play");
    await pickBakri(challenger);
    for (const page of others) await tap(page, "Play someone now");
    await all(phones, (page) => expect(page.locator(".seat .badge", { hasText: "You" })).toBeVisible());
  });

  const seats = (page: Page) => page.locator("[data-seat] .name").allTextContents();
  const pairings = new Set(await Promise.all(phones.map(async (page) => (await seats(page)).join())));
  const games = Array.from(pairings, (pair) => {
    const [baghName = "", bakriName = ""] = pair.split(",");
    return { baghName, bakriName, bagh: family.get(baghName) as Page, bakri: family.get(bakriName) as Page };
  });
  expect(games).toHaveLength(7);
  /** The moves that prove nothing more about the pages go straight to the box. */
  const hurry = async ({ bakri, bagh }: (typeof games)[number], from: number, to?: number) => {
    await myTurn(bakri);
    await playMoves(await playerOf(bakri), await playerOf(bagh), baghWins.slice(from, to));
  };

  await test.step("the TV shows all seven as they are played", async () => {
    await all(games, ({ bakri, bagh }) => tapMoves(bakri, bagh, baghWins, 0, 2));
    await all(games, ({ bakri }) => myTurn(bakri));
    await expect(screen.locator(`.board[data-position="${await position(host)}"]`)).toHaveCount(7);
    for (const name of names) await expect(screen.locator("body")).toContainText(name);
  });

  await test.step("the plug is pulled with one game won, and the other six come back where they were", async () => {
    const [won, ...rest] = games.slice().reverse();
    if (!won) throw new Error("no games");
    await hurry(won, 2);
    await expect(status(won.bakri)).toContainText(`${won.baghName} wins!`);
    const before = await position(host);
    await box.kill();
    await all(phones, (page) => expect(page.getByText("Not connected to the box")).toBeVisible());
    await box.restart();
    await all(phones, (page) => expect(page.getByText("Not connected to the box")).toBeHidden());
    await expect(screen.locator(`.board[data-position="${before}"]`)).toHaveCount(6);

    await all(rest, async (game) => {
      const { bakri, bagh, baghName } = game;
      await tapMoves(bakri, bagh, baghWins, 2, 4);
      await hurry(game, 4);
      await all([bakri, bagh], (page) => expect(status(page)).toContainText(`${baghName} wins!`));
    });
  });

  const points = Object.fromEntries(
    games.flatMap(({ baghName, bakriName }) => [
      [baghName, 15],
      [bakriName, 2],
    ]),
  );

  await test.step("at a new address nobody has a cookie, and each is back in two taps", async () => {
    await box.kill();
    await all([...phones, screen], (page) => page.goto("about:blank"));
    await box.restart();
    const comeBack = async (name: string) => {
      const page = family.get(name) as Page;
      expect(await page.context().cookies(box.api)).toEqual([]);
      await page.goto(box.api);
      await expect(page.getByRole("heading", { name: "Who are you?" })).toBeVisible();
      await tap(page, name, "Yes, that is me");
      await expect(status(page)).toBeVisible();
    };
    // The host is first. Anyone there before her would be asked whether it is really she.
    for (const name of names) await comeBack(name);
  });

  await expectPoints(host, points);
  await all(names, async (name) => {
    const room = await (family.get(name) as Page).evaluate(() =>
      fetch("/api/rooms/HOME").then((answer) => answer.json()),
    );
    expect(room.players).toHaveLength(names.length);
    expect(room.players).toContainEqual(
      expect.objectContaining({ id: room.you, name, points: points[name] }),
    );
  });
});
