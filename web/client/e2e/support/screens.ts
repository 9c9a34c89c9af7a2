// Holds the TV page to its layout, on screens of every shape.
import { expect, type Page } from "@playwright/test";
import { keepPicture } from "../pictures/keep";

const screens = [
  [1024, 768],
  [3840, 2160],
  [390, 844],
  [768, 1024],
  [1280, 720],
] as const;

/** The parts of the page that are off the screen, hold more than they have room for, or lie over another. */
const faults = (page: Page) =>
  page.evaluate(() => {
    const places = `.tv-card, .tv-courtyard, .tv-body, .tv-headline, .tv-board, .tv-small, .tv-feed, .tv-tags, .tv-trouble`;
    const parts = Array.from(document.querySelectorAll(places), (part) => ({
      part,
      at: part.getBoundingClientRect(),
    }));
    return parts.flatMap(({ part, at }) => {
      const rows = part.matches(".tv-feed")
        ? []
        : Array.from(part.querySelectorAll("h2, p, li, .tv-dots, .tv-award"));
      const tooFull = rows
        .map((row) => row.getBoundingClientRect())
        .some(
          (row) =>
            row.height > 0 &&
            (row.top < at.top - 2 || row.bottom > at.bottom + 2 || row.right > at.right + 2),
        );
      const under = parts.find(
        ({ part: other, at: b }) =>
          !other.contains(part) &&
          !part.contains(other) &&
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

export async function onEveryScreen(
  page: Page,
  state: string,
  check?: (width: number, height: number) => Promise<void>,
) {
  for (const [width, height] of screens) {
    await page.setViewportSize({ width, height });
    await keepPicture(page, `tv-${state}-${width}`);
    await expect.poll(() => faults(page), { message: `${state} at ${width}x${height}` }).toEqual([]);
    await check?.(width, height);
  }
}
