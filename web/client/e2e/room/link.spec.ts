import { allowProblems, expect, startGame } from "../support";
import { refuseVideo } from "./lock";
import { myTurn, piece, status, tap, tapMove } from "./page";
import { test } from "./scenes";
import { meddle, stall } from "./stream";

const webSockets = {
  work: () => {},
  "never open": () =>
    Object.assign(window, {
      WebSocket: class {
        close() {}
      },
    }),
  "are forbidden": () => Object.assign(window, { WebSocket: undefined }),
};

test("a stream that stalls silently is noticed and replaced, whatever WebSockets do", async ({
  box,
  phone,
}) => {
  const ravi = await box.player("Ravi");
  await startGame(ravi, await box.player("Asha"));
  const pages = [];
  for (const [how, script] of Object.entries(webSockets)) {
    const page = await phone({ name: `Sockets ${how}`, prepare: meddle });
    await page.evaluate(`void (${script})()`);
    // Where they work, they alone must do.
    if (how === "work") await page.route("**/healthz*", () => {});
    await expect(status(page)).toContainText("Bakri's turn");
    pages.push(page);
  }
  for (const page of pages) await stall(page);
  await ravi.move("c3");
  for (const page of pages) {
    await expect(piece(page, "bakri", "c3")).toBeVisible();
    await expect(page.getByText("Not connected to the box")).toBeHidden();
  }
});

test("a move whose answer is lost is sent again, and made once", async ({ duel }) => {
  const { page, asha } = await duel("bakri");
  const ids: string[] = [];
  await page.route("**/commands", async (route) => {
    const sent = route.request().postDataJSON();
    if (ids.push(sent.id) > 1) return route.continue();
    await asha.request(`/api/rooms/${asha.code}/commands`, sent);
    return route.abort();
  });
  const answered = page.waitForResponse("**/commands");
  await tapMove(page, "c3");
  expect((await answered).status()).toBe(200);
  expect(ids).toEqual([ids[0], ids[0]]);
  expect((await asha.snapshot()).game?.ply).toBe(1);
});

test("scanning the code again and again does not use up the browser's connections", async ({ duel }) => {
  const { page, asha } = await duel("bakri");
  let newest = page;
  for (let scans = 0; scans < 6; scans++) {
    await myTurn(newest);
    await newest.evaluate(() => Object.defineProperty(document, "hidden", { value: true }));
    newest = await page.context().newPage();
    await newest.goto("/");
  }
  await tapMove(newest, "c3");
  const { players } = await asha.until(({ game }) => game?.ply === 1);
  expect(players).toHaveLength(2);
});

test("an open page loads the new client when the box comes back upgraded", async ({ box, duel }) => {
  const { page } = await duel("bakri");
  const version = page.locator('meta[name="client"]');
  const current = (await version.getAttribute("content")) ?? "";
  await myTurn(page);
  await box.kill();
  await version.evaluate((meta) => meta.setAttribute("content", "older"));
  await box.restart();
  await expect(version).toHaveAttribute("content", current);
  await tapMove(page, "c3");
});

test("a page that stays old when loaded again does not keep reloading", async ({ phone }) => {
  let loads = 0;
  const page = await phone({
    name: "Asha",
    prepare: async (page) => {
      page.on("domcontentloaded", () => loads++);
      await page.addInitScript(() =>
        addEventListener("DOMContentLoaded", () =>
          document.querySelector('meta[name="client"]')?.setAttribute("content", "older"),
        ),
      );
    },
  });
  await expect.poll(() => loads).toBe(2);
  await tap(page, "Play");
  await expect(status(page)).toContainText("You have a seat");
  expect(loads).toBe(2);
});

test("a phone that cannot be kept awake is told once how to lengthen its lock", async ({ duel }) => {
  const { page } = await duel("bakri", [], { prepare: refuseVideo });
  await expect(page.getByText("Screen timeout")).toBeVisible();
  await tap(page, "OK");
  await page.reload();
  await tapMove(page, "c3");
  await expect(page.getByText("Screen timeout")).toBeHidden();
});

test("a box that says it is busy is tried again, and gets the phone's date", async ({ phone }) => {
  const asked: string[] = [];
  const page = await phone({
    name: "Asha",
    prepare: async (page) => {
      allowProblems(page, /status of 503/);
      await page.route("**/api/rooms/**", (route) =>
        asked.push(route.request().url()) > 4
          ? route.continue()
          : route.fulfill({ status: 503, json: { error: { code: "unavailable" } } }),
      );
    },
  });
  await expect(status(page)).toContainText("The board is free");
  const date = Number(new URL(asked[0] ?? "").searchParams.get("date"));
  expect(Math.abs(date - Date.now())).toBeLessThan(600_000);
});
