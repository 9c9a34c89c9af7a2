// What a person does and sees on the room page.
import type { Locator, Page } from "@playwright/test";
import { centreOf, expect } from "../support";

export { centreOf, tapTwice } from "../support";

export const point = (page: Page, name: string) => page.locator(`main [data-point="${name}"]`);
export const piece = (page: Page, side: string, at: string) =>
  page.locator(`main .piece.${side}[data-piece="${at}"]`);
export const seatOf = (page: Page, side: string) => page.locator(`[data-seat="${side}"]`);
export const status = (page: Page) => page.locator(".status");
export const dialog = (page: Page) => page.getByRole("dialog");
export const button = (where: Page | Locator, name: string | RegExp) =>
  where.getByRole("button", { name, exact: true });

/** Taps the buttons with these names, each in the open sheet if there is one. */
export async function tap(page: Page, ...names: (string | RegExp)[]): Promise<void> {
  for (const name of names)
    await button(page.locator('[role="dialog"], main:not([inert])'), name).first().tap();
}

/** The entrance's field for a name, past the family's faces if there are any. */
export async function nameField(page: Page): Promise<Locator> {
  const [field, newcomer] = [page.getByRole("textbox"), page.locator(".newcomer button")];
  await expect(field.or(newcomer)).toBeVisible();
  if (await newcomer.isVisible()) await newcomer.press("Enter");
  return field;
}

export async function typeName(page: Page, name: string): Promise<void> {
  await (await nameField(page)).fill(name);
  await tap(page, "Come in");
}

export async function toggle(page: Page, name: string): Promise<void> {
  await page.getByRole("switch", { name }).tap();
}

export async function changeSetting(page: Page, name: string): Promise<void> {
  await tap(page, "Menu");
  await toggle(page, name);
  await tap(page, "Close");
}

export async function myTurn(page: Page): Promise<void> {
  await expect(page.locator(".status.yours")).toBeVisible();
  await expect(page.locator("main")).toHaveAttribute("data-phase", "playing");
}

/** Taps Bakri at the side pick. On a machine too busy to do that in ten seconds, the box picks the same. */
export async function pickBakri(page: Page): Promise<void> {
  const card = page.locator(".pick .bakri");
  const playing = page.locator('main[data-phase="playing"] .status.yours');
  await expect(card.or(playing)).toBeVisible({ timeout: 40_000 });
  await card.tap({ timeout: 10_000 }).catch(() => expect(playing).toBeVisible());
}

/** Waits for the turn, and makes a move by tapping. */
export async function tapMove(page: Page, move: string): Promise<void> {
  await myTurn(page);
  for (const name of move.split(/[-x]/)) {
    const { x, y } = await centreOf(point(page, name));
    await page.touchscreen.tap(x, y);
  }
  await expect(page.locator(`main [data-piece="${move.slice(-2)}"]`)).toBeAttached();
}

/** Plays a game's moves from number `from` up to number `to`. */
export async function tapMoves(
  bakri: Page,
  bagh: Page,
  moves: string[],
  from = 0,
  to = moves.length,
): Promise<void> {
  for (let ply = from; ply < to; ply++) await tapMove(ply % 2 ? bagh : bakri, moves[ply] ?? "");
}

/** Puts a finger on the screen, to be moved and lifted. */
export async function touch(page: Page, start: { x: number; y: number }) {
  const device = await page.context().newCDPSession(page);
  await device.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [start] });
  return {
    moveTo: (to: { x: number; y: number }) =>
      device.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [to] }),
    lift: () => device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] }),
  };
}

export async function slide(page: Page, from: Locator, to: Locator): Promise<void> {
  const finger = await touch(page, await centreOf(from));
  await finger.moveTo(await centreOf(to));
  await finger.lift();
}

export async function expectPoints(page: Page, points: Record<string, number>): Promise<void> {
  await tap(page, "People");
  for (const [name, total] of Object.entries(points)) {
    const row = page.locator(".person", { has: page.getByText(name, { exact: true }) });
    await expect(row.locator(".person-points b"), `${name}'s points`).toHaveText(String(total));
  }
  await tap(page, "Close");
}

/** Returns a check that the page has not been loaded again since. */
export function watchLoads(page: Page): () => void {
  let loads = 0;
  page.on("domcontentloaded", () => loads++);
  return () => expect(loads, "page loads").toBe(0);
}
