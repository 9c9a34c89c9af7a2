// Looks at a page on every size of screen. E2E_PICTURES=DIR keeps a picture of each.

import type { Page } from "@playwright/test";
import { keepPicture } from "../pictures/keep";
import { expect, expectAccessible } from "../support";
import { dialog } from "./page";

type Screen = readonly [width: number, height: number];

const small: Screen = [320, 568];
const usual: Screen = [390, 780];
const sideways: Screen = [568, 320];
/** An iPhone SE, less Safari's bars. */
const short: Screen = [375, 500];
const screens: Screen[] = [short, usual, [430, 932], sideways, [844, 390], [768, 1024], [1024, 768], small];

/** Runs in the page, and lists what is wrong with its layout. */
function faults(largeText: boolean): string[] {
  const found: string[] = [];
  const root = document.documentElement;
  const sheet = document.querySelector(".sheet-body");
  const name = (element: Element) => `${element.className} "${element.textContent}"`;
  for (const area of [root, sheet, document.querySelector(".counts")])
    if (area && area.scrollWidth > area.clientWidth) found.push(`${area.className} scrolls sideways`);

  if (largeText && Number.parseFloat(getComputedStyle(root).fontSize) < 32)
    found.push("the text did not grow");

  const board = document.querySelector("main .board")?.getBoundingClientRect();
  if (board) {
    if (root.scrollHeight > root.clientHeight) {
      const below = Array.from(document.querySelectorAll("body *"))
        .filter((part) => part.getBoundingClientRect().bottom > root.clientHeight)
        .map((part) => part.getAttribute("class"));
      found.push(`scrolls by ${root.scrollHeight - root.clientHeight} px, to ${below.join(", ")}`);
    }
    // At 244 px its points are 44 px apart.
    const cramped = largeText || (root.clientHeight < 1.4 * root.clientWidth && root.clientWidth < 400);
    if (board.width < (cramped ? 244 : Math.min(root.clientWidth, root.clientHeight) * 0.72))
      found.push(`the board is only ${board.width} px`);
  }
  for (const part of document.querySelectorAll("main .board, .dial, .status h2")) {
    const { top, bottom } = part.getBoundingClientRect();
    if (top < 0 || bottom > root.clientHeight) found.push(`${name(part)} is out of view`);
  }
  const line = document.querySelector(".status");
  const words = document.querySelector(".status-words")?.getBoundingClientRect();
  if (line && words && words.height > line.getBoundingClientRect().height + 1)
    found.push(`${name(line)} is cut`);
  const overlap = (a: Element, b: Element) => {
    const [p, q] = [a.getBoundingClientRect(), b.getBoundingClientRect()];
    return Math.min(p.right - q.left, q.right - p.left, p.bottom - q.top, q.bottom - p.top) > 1;
  };
  const clock = document.querySelector(".dial");
  for (const cover of document.querySelectorAll("main .prompt, .unsaved, .cheer-buttons"))
    if (clock && overlap(cover, clock)) found.push(`${name(cover)} covers the clock`);
  const rows = Array.from(document.querySelectorAll("main.room > *:not(.strips), .stage-square"));
  for (const [i, a] of rows.entries()) {
    for (const b of rows.slice(i + 1).filter((other) => !a.contains(other))) {
      if (overlap(a, b)) found.push(`${a.className} overlaps ${b.className}`);
    }
  }
  for (const target of document.querySelectorAll<HTMLElement>("button, a, input")) {
    if (!target.offsetParent) continue;
    if (Math.min(target.offsetWidth, target.offsetHeight) < 44) found.push(`${name(target)} is under 44 px`);
    if (target.tagName === "BUTTON" && target.scrollWidth > target.offsetWidth + 1)
      found.push(`${name(target)} overflows`);
  }
  return found;
}

const expectSoftly = expect.configure({ soft: true, timeout: 5000 });

export async function look(page: Page, state: string): Promise<void> {
  const browser = await page.context().newCDPSession(page);
  const language = await page.locator("html").getAttribute("lang");
  async function check([width, height]: Screen, largeText = false) {
    const what = `${state}-${language}-${width}x${height}${largeText ? "-large-text" : ""}`;
    // Scripts hear of a new text size only when the screen's size changes too.
    await browser.send("Page.setFontSizes", { fontSizes: { standard: largeText ? 32 : 16 } });
    await page.setViewportSize({ width, height });
    // The board takes its size a frame after its place does.
    await page.evaluate(
      () => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))),
    );
    await expectSoftly.poll(() => page.evaluate(faults, largeText), what).toEqual([]);
    await keepPicture(page, what);
  }
  await page.evaluate(() => document.fonts.ready);
  // A sheet and the entrance scroll, so only the narrowest and the lowest screen can go wrong.
  const scrolls = (await dialog(page).or(page.locator(".entrance")).count()) > 0;
  for (const screen of scrolls ? [small] : [usual, small, sideways]) await check(screen, true);
  for (const screen of scrolls ? [sideways, small] : screens) await check(screen);
  await expectAccessible(page);
}
