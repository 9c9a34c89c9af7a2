import { allPlaced, baghWins, expect, playMoves } from "../support";
import {
  centreOf,
  changeSetting,
  myTurn,
  nameField,
  piece,
  point,
  slide,
  status,
  tapMove,
  touch,
} from "./page";
import { test } from "./scenes";

test("a drag moves, and a tap that drifts is a tap", async ({ duel }) => {
  const { page, asha, ravi } = await duel("bagh", ["c1"]);
  await myTurn(page);
  const drag = await touch(page, await centreOf(point(page, "a5")));
  await drag.moveTo(await centreOf(point(page, "b4")));
  await expect(page.locator(".piece.held")).toHaveCount(1);
  await drag.lift();
  await asha.until(({ game }) => game?.last === "a5-b4");

  await ravi.move("e3");
  await myTurn(page);
  for (const name of ["b4", "c3"]) {
    // From just inside the point's cell to just outside it.
    const cell = await point(page, name).boundingBox();
    const { y } = await centreOf(point(page, name));
    const finger = await touch(page, { x: (cell?.x ?? 0) + 4, y });
    await finger.moveTo({ x: (cell?.x ?? 0) - 6, y });
    await finger.lift();
  }
  await asha.until(({ game }) => game?.last === "b4-c3");
});

test("a finger that slides while placing never jams the board", async ({ duel }) => {
  const { page, asha } = await duel("bakri", ["c1", "a5-a4"]);
  await myTurn(page);
  const dots = page.locator(".mark-target");
  await slide(page, point(page, "b3"), point(page, "d3"));
  await slide(page, point(page, "c1"), point(page, "c2"));
  await expect(page.locator(".status-refusal")).toHaveText("Goats move once all 20 are placed.");
  await expect(dots).toHaveCount(20);

  // A slip over the edge of a cell means the point that was pressed.
  const [pressed, next] = [await centreOf(point(page, "c3")), await centreOf(point(page, "d3"))];
  const finger = await touch(page, pressed);
  await finger.moveTo({ x: pressed.x + 0.7 * (next.x - pressed.x), y: pressed.y });
  await finger.lift();
  expect((await asha.until(({ game }) => game?.ply === 3)).game?.last).toBe("c3");
});

test("the board shows legal moves, the last move, the goats and a capture's leap", async ({ duel }) => {
  const { page } = await duel("bagh", ["d5"]);
  await myTurn(page);
  await expect(page.locator(".mark-last")).toHaveAttribute("data-mark", "d5");
  await expect(page.locator(".mark-way")).toHaveCount(12);
  await expect(page.locator(".counts")).toHaveText("Caught 019 in hand");

  await point(page, "e5").tap();
  await expect(page.locator(".mark-target")).toHaveCount(3);
  await expect(page.locator(".mark-target.jump")).toHaveAttribute("data-mark", "c5");
  await point(page, "c5").tap();
  await expect(piece(page, "bagh", "c5").locator("img")).toHaveCSS("animation-name", "piece-leap");
  await expect(piece(page, "bakri", "d5")).toHaveCount(0);
  await expect(page.locator(".counts")).toHaveText("Caught 119 in hand");
});

test("a refused tap says why", async ({ duel }) => {
  const { page, asha, ravi } = await duel("bakri", allPlaced.slice(0, 2));
  async function refused(taps: string[], why: string) {
    for (const name of taps) await point(page, name).tap();
    await expect(page.locator(".status-refusal")).toHaveText(why);
  }
  await myTurn(page);
  await refused(["a3"], "Goats move once all 20 are placed.");
  await refused(["e5"], "That piece is the other side's.");
  await asha.move(allPlaced[2] ?? "");
  await expect(status(page)).toContainText("Bagh's turn: Ravi");
  await refused(["c3"], "Wait for your turn.");

  await playMoves(asha, ravi, allPlaced.slice(3));
  await expect(status(page)).toContainText("Tap a goat, then where it should go");
  await refused(["c3"], "All 20 goats are placed. Tap a goat to move it.");
  await refused(["a5"], "That piece has nowhere to go.");
  await refused(["b3", "d2"], "Go along a line, to the next point.");
});

test("a move shows before the box answers, and is taken back if it is refused", async ({ duel }) => {
  const { page, asha } = await duel("bakri");
  let answer = () => {};
  const asked = new Promise<void>((resolve) => {
    answer = resolve;
  });
  await page.route("**/commands", async (route) => {
    await asked;
    await route.continue({ postData: { ...route.request().postDataJSON(), ply: 7 } });
  });
  await tapMove(page, "c3");
  expect((await asha.snapshot()).game?.ply).toBe(0);
  answer();
  await expect(page.locator(".status-refusal")).toContainText("Too late");
  await expect(piece(page, "bakri", "c3")).toHaveCount(0);
  await expect(page.locator(".piece.gone img")).toHaveCSS("animation-name", "piece-go");
  await myTurn(page);
});

test("a phone can ask for a second tap, and mark goats in danger", async ({ duel }) => {
  const { page, asha } = await duel("bakri");
  await changeSetting(page, "Tap again to confirm each move");
  await point(page, "c3").tap();
  await point(page, "b5").tap();
  await expect(status(page)).toContainText("Tap it again");
  expect((await asha.snapshot()).game?.ply).toBe(0);
  await point(page, "b5").tap();
  await asha.until(({ game }) => game?.last === "b5");

  await expect(page.locator(".piece-danger")).toHaveCount(0);
  await changeSetting(page, "Mark goats in danger");
  await page.reload();
  await expect(piece(page, "bakri", "b5").locator(".piece-danger")).toBeVisible();
});

test("a whole game can be played by keyboard, with each move announced", async ({ box, open }) => {
  const page = await open({ path: "/" });
  async function press(name: RegExp) {
    const focused = page.getByRole("button", { name }).and(page.locator(":focus"));
    await expect(page.getByRole("button", { name, disabled: false })).toBeVisible();
    for (let tabs = 0; tabs < 20 && !(await focused.count()); tabs++) await page.keyboard.press("Tab");
    await expect(focused).toBeVisible();
    await page.keyboard.press("Enter");
  }
  let at = "c3";
  async function choose(to: string) {
    const across = to.charCodeAt(0) - at.charCodeAt(0);
    const up = Number(to[1]) - Number(at[1]);
    for (let i = 0; i < Math.abs(across); i++)
      await page.keyboard.press(across > 0 ? "ArrowRight" : "ArrowLeft");
    for (let i = 0; i < Math.abs(up); i++) await page.keyboard.press(up > 0 ? "ArrowUp" : "ArrowDown");
    await page.keyboard.press("Enter");
    at = to;
  }

  const ravi = await box.player("Ravi");
  await ravi.send({ type: "queue" });
  await (await nameField(page)).pressSequentially("Asha\n");
  await press(/^Play$/);
  await expect(page.getByRole("button", { name: /^Bagh/ })).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(point(page, at)).toBeFocused();
  const announcer = page.locator("[data-announcer]");
  for (const [ply, move] of baghWins.entries()) {
    if (ply % 2 === 0) {
      await ravi.until(({ game }) => game?.ply === ply);
      await ravi.move(move);
      await expect(announcer).toContainText(`Goat placed on ${move}. Your turn, Bagh!`);
      continue;
    }
    await choose(move.slice(0, 2));
    await expect(point(page, move.slice(3))).toHaveAccessibleName(/jump here to capture/);
    await choose(move.slice(3));
  }
  await expect(announcer).toContainText(
    "Tiger from c3 to e5, catching the goat on d4. Asha wins! Bagh caught five goats",
  );
  await expect(status(page)).toBeFocused();
});

test("sheets hold the keyboard's focus, and give it back", async ({ phone }) => {
  const page = await phone({ name: "Asha" });
  const menu = page.getByRole("button", { name: "Menu" });
  await menu.press("Enter");
  await page.getByRole("button", { name: "Change name" }).press("Enter");
  await expect(page.getByLabel("Name", { exact: true })).toBeFocused();
  for (const _ of ["the faces", "Save", "Close"]) await page.keyboard.press("Tab");
  await expect(page.getByRole("button", { name: "Close" })).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(menu).toBeFocused();
});
