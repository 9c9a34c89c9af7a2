import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { expect, type Locator, type Page } from "@playwright/test";
import type axeCore from "axe-core";
import jsQR from "jsqr";
import { PNG } from "pngjs";

/** The text of the QR code in a PNG picture, if there is one. */
export function decodeQr(picture: Buffer): string | undefined {
  const { data, width, height } = PNG.sync.read(picture);
  return jsQR(new Uint8ClampedArray(data), width, height, { inversionAttempts: "dontInvert" })?.data;
}

/** Reads a QR code from the pixels on the screen, as a camera would. */
export async function readQr(where: Page | Locator): Promise<string> {
  let text: string | undefined;
  const look = async () => {
    text = decodeQr(await where.screenshot());
    return text;
  };
  await expect.poll(look, { message: "a QR code can be read from the screen" }).toBeTruthy();
  return text ?? "";
}

declare const axe: typeof axeCore;
const axeFile = createRequire(import.meta.url).resolve("axe-core/axe.min.js");

/** Fails on any axe-core violation. */
export async function expectAccessible(page: Page): Promise<void> {
  // Half-faded text would be reported for its contrast.
  await page.evaluate(() => {
    const ending = document
      .getAnimations()
      .filter((each) => Number(each.effect?.getComputedTiming().endTime) < 2000);
    return Promise.allSettled(ending.map((each) => each.finished));
  });
  // Loading axe costs more than running it, so a page keeps it.
  if (await page.evaluate("!window.axe")) await page.evaluate(readFileSync(axeFile, "utf8"));
  const found = await page.evaluate(async () => {
    const { violations } = await axe.run({ resultTypes: ["violations"] });
    return violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.html}\n${node.failureSummary}`),
    );
  });
  expect(found, "axe-core violations").toEqual([]);
}
