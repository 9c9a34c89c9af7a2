// Follows the attached screen, which a box with `screen` set draws into a file.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { PNG } from "pngjs";
import { type Box, expect } from "./support";

const [across, down] = [32, 18];

/** A picture as it looks from too far away to read: the mean colour of each of a few hundred cells. */
function blurred(picture: Buffer): number[] {
  const { data, width, height } = PNG.sync.read(picture);
  const cells = new Array<number>(across * down * 3).fill(0);
  const share = (across * down) / (width * height);
  for (let pixel = 0; pixel < width * height; pixel++) {
    const [x, y] = [(pixel % width) / width, pixel / width / height];
    const cell = (Math.floor(y * down) * across + Math.floor(x * across)) * 3;
    for (let colour = 0; colour < 3; colour++)
      cells[cell + colour] = (cells[cell + colour] ?? 0) + (data[pixel * 4 + colour] ?? 0) * share;
  }
  return cells;
}

const distance = (a: number[], b: number[]) =>
  a.reduce((sum, value, i) => sum + Math.abs(value - (b[i] ?? 0)), 0) / a.length;

/**
 * Returns a check for each new picture on a TV page: that the attached screen has moved on with it. The two are
 * painted apart, so it asks only that the screen looks more like the page does now than like the page did last time.
 */
export async function followAttached(box: Box, page: Page): Promise<(state: string) => Promise<void>> {
  await expect.poll(() => existsSync(box.screenFile)).toBe(true);
  let before = blurred(await page.screenshot());
  return async (state) => {
    let now = before;
    const lead = async () => {
      const picture = readFileSync(box.screenFile);
      if (process.env.E2E_PICTURES)
        writeFileSync(`${process.env.E2E_PICTURES}/attached-${state}.png`, picture);
      const screen = blurred(picture);
      now = blurred(await page.screenshot());
      return distance(screen, before) - distance(screen, now);
    };
    await expect.poll(lead, { message: `the attached screen shows ${state}` }).toBeGreaterThan(0);
    before = now;
  };
}
