// The pages ignore a tap that comes too soon after another, or after a change, and a test's taps all would.
// Rather than wait, each press moves the events' clock on, so that the page sees someone who takes their time.
import type { Locator, Page } from "@playwright/test";

/** For `addInitScript`, or any other way of running it in a page before the first tap. */
export const unhurried = `(() => {
  const real = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp").get;
  const pace = (window.testPace = { ahead: 0, step: 5000 });
  const presses = new WeakSet();
  function get() {
    if (this.type === "pointerdown" && !presses.has(this)) {
      presses.add(this);
      pace.ahead += pace.step;
    }
    return real.call(this) + pace.ahead;
  }
  Object.defineProperty(Event.prototype, "timeStamp", { get });
})()`;

export interface Spot {
  x: number;
  y: number;
}

export async function centreOf(where: Locator): Promise<Spot> {
  const box = await where.boundingBox();
  if (!box) throw new Error(`${where} is not on the screen`);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/**
 * Taps each spot in turn, `gapMs` apart by the events' own clock however busy the machine is.
 * The first tap is unhurried. The page judges the rest as it would a person's.
 */
export async function tapQuickly(page: Page, spots: Spot[], gapMs = 250): Promise<void> {
  const device = await page.context().newCDPSession(page);
  const start = Date.now();
  for (const [i, spot] of spots.entries()) {
    const at = start + i * gapMs;
    await page.waitForTimeout(Math.max(0, at - Date.now()));
    const timestamp = at / 1000;
    await device.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [spot], timestamp });
    await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp });
    await page.evaluate(`testPace.step = ${i + 1 < spots.length ? 0 : 5000}`);
  }
  await device.detach();
}

/** Taps the middle of a control twice, whatever lies there the second time. */
export async function tapTwice(target: Locator): Promise<void> {
  await target.click({ trial: true });
  const spot = await centreOf(target);
  await tapQuickly(target.page(), [spot, spot]);
}

/** From now on the page sees each tap at the time when it really comes. */
export async function inRealTime(page: Page): Promise<void> {
  await page.evaluate("Object.assign(testPace, { ahead: 0, step: 0 })");
}
