import { readdirSync, statSync } from "node:fs";
import type { Page } from "@playwright/test";
import { expect } from "./support";

declare const decoder: BaseAudioContext;

const folder = new URL("../../../internal/assets/sounds/", import.meta.url);
const bySize = Object.fromEntries(
  readdirSync(folder)
    .filter((file) => file.endsWith(".wav"))
    .map((file) => [statSync(new URL(file, folder)).size, file.replace(".wav", "")]),
);

/** Notes in attributes of <html> each sound that is decoded or played, and each buzz. Use it as `prepare`. */
export function listen(page: Page) {
  return page.addInitScript((bySize) => {
    const note = (list: string, item: unknown) => {
      const { dataset } = document.documentElement;
      dataset[list] = `${dataset[list] ?? ""} ${item}`;
      return true;
    };
    const names = new WeakMap<AudioBuffer, string | undefined>();
    const { decodeAudioData } = BaseAudioContext.prototype;
    BaseAudioContext.prototype.decodeAudioData = async function (file) {
      Object.assign(window, { decoder: this });
      const name = bySize[file.byteLength];
      const buffer = await decodeAudioData.call(this, file);
      names.set(buffer, name);
      note("decoded", name);
      return buffer;
    };
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (...when) {
      note("heard", this.buffer && names.get(this.buffer));
      start.apply(this, when);
    };
    navigator.vibrate = (pattern) => note("buzzes", pattern);
  }, bySize);
}

async function noted(page: Page, list: string): Promise<string[]> {
  return (await page.locator("html").getAttribute(`data-${list}`))?.trim().split(" ") ?? [];
}

export const heard = (page: Page) => noted(page, "heard");

/** Waits until the page can play every sound. */
export async function soundsLoaded(page: Page): Promise<void> {
  await expect.poll(() => noted(page, "decoded")).toEqual(Object.values(bySize));
  await page.waitForFunction(() => decoder.state === "running");
}
