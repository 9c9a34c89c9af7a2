import type { Page } from "@playwright/test";
import { reactionKinds } from "../src/api/protocol";
import { keepPicture } from "./pictures/keep";
import { baghWins, expect, playMoves, readQr, seat, test } from "./support";

test.use({ boxOptions: { times: { pick: 600 } } });

const screens = [
  [960, 540],
  [1024, 768],
  [3840, 2160],
  [390, 844],
  [768, 1024],
  [1080, 1920],
  [1280, 720],
] as const;

/** The parts of the page that are off the screen, hold more than they have room for, or lie over another. */
const faults = (page: Page) =>
  page.evaluate(() => {
    const slack = parseFloat(getComputedStyle(document.documentElement).fontSize); // A seat's pointer reaches out.
    const places =
      ".tv-card, .tv-invitation, .tv-moment, .tv-welcome, .tv-board, .tv-news, .tv-cheers, .tv-chip";
    const parts = Array.from(document.querySelectorAll(places), (part) => ({
      part,
      at: part.getBoundingClientRect(),
    }));
    return parts.flatMap(({ part, at }) => {
      const rows = part.matches(".tv-cheers") ? [] : Array.from(part.querySelectorAll("h2, p, li"));
      const tooFull =
        part.scrollWidth > part.clientWidth + slack ||
        rows
          .map((row) => row.getBoundingClientRect())
          .some((row) => row.top < at.top - 1 || row.bottom > at.bottom + 1);
      const under = parts.find(
        ({ part: other, at: b }) =>
          other !== part &&
          Math.min(at.right, b.right) - Math.max(at.left, b.left) > 1 &&
          Math.min(at.bottom, b.bottom) - Math.max(at.top, b.top) > 1,
      );
      return [
        (at.left < 0 || at.top < 0 || at.right > innerWidth || at.bottom > innerHeight) &&
          "is off the screen",
        tooFull && "is too full",
        under && `meets ${under.part.className}`,
      ].flatMap((fault) => (fault ? [`${part.className} ${fault}`] : []));
    });
  });

test("a full room of long names fits every screen, upright too, and reactions cover nothing", async ({
  box,
  tv,
}) => {
  test.slow();
  const page = await tv({ reducedMotion: "reduce" });
  async function onEveryScreen(state: string, check?: (width: number, height: number) => Promise<void>) {
    for (const [width, height] of screens) {
      await page.setViewportSize({ width, height });
      await expect.poll(() => faults(page), { message: `${state} at ${width}x${height}` }).toEqual([]);
      await check?.(width, height);
      await keepPicture(page, `tv-${state}-${width}`);
    }
  }

  const first = await box.player("WWWWWWWWWWWWWWWWWWWWWWWW");
  const second = await box.player("श्रीमती राजलक्ष्मी चतुर्वेदी शास्त्री जी");
  const crowd = [];
  for (let i = 1; i <= 20; i++) crowd.push(await box.player(`Venkatanarasimharaju ${i}`));
  await first.send({ type: "clock", seconds: 0 });
  await first.send({ type: "mode", mode: "door" });
  await expect(page.locator(".tv-chip")).toHaveCount(2);
  await onEveryScreen("waiting");

  await seat(first, second);
  await expect(page.locator(".tv-choices")).toBeVisible();
  await onEveryScreen("picking");
  await second.send({ type: "pick", side: "bakri" });
  for (const player of crowd) await player.send({ type: "queue" });
  await playMoves(second, first, baghWins.slice(0, 6));

  // Without its 4 s timers, the page keeps its reactions for as long as the test looks.
  await page.evaluate(() => {
    const plain = setTimeout;
    Object.assign(window, { setTimeout: (run: () => void, ms = 0) => ms !== 4000 && plain(run, ms) });
  });
  for (const [i, kind] of reactionKinds.entries()) await crowd[i]?.send({ type: "react", kind });
  await expect(page.locator(".tv-cheer")).toHaveCount(reactionKinds.length);
  await onEveryScreen("playing", async (width, height) => {
    const board = await page.locator(".board").boundingBox();
    const least = width > height ? 0.85 * Math.min(height, (width * 9) / 16) : 0.68 * width;
    expect(board?.height).toBeGreaterThan(least);
    await expect(page.locator(".tv-cheer").first()).toBeInViewport({ ratio: 0.99 });
  });
  const heading = page.locator(".tv-points h2");
  await expect(heading, "the pages turn").not.toHaveText((await heading.textContent()) ?? "");

  for (const player of crowd) await player.send({ type: "unqueue" });
  await playMoves(second, first, baghWins.slice(6));
  await expect(page.locator(".tv-outcome")).toContainText(`${first.name} wins!`);
  await onEveryScreen("result");

  await second.request(`/api/rooms/${box.home}/games/1/review`);
  await second.send({ type: "showReview", number: 1 });
  await expect(page.locator(".tv-turn")).toBeVisible();
  await onEveryScreen("review");

  await page.setViewportSize({ width: 768, height: 1024 });
  expect(await readQr(page)).toBe(`${box.url}/`);
});
