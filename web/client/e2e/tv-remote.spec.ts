import type { Page } from "@playwright/test";
import { keepPicture } from "./pictures/keep";
import { button, dialog, tap } from "./room/page";
import { baghWins, expect, expectAccessible, playMoves, readQr, seat, startGame, test } from "./support";
import { onEveryScreen } from "./support/screens";

test.use({ boxOptions: { times: { pick: 600, move: 600, result: 1 } } });

const heading = (page: Page, name: string | RegExp) => page.getByRole("heading", { name });

async function press(page: Page, ...keys: string[]) {
  for (const key of keys) await page.keyboard.press(key);
}

test("the arrow keys steer one TV page, and it comes back for a new game", async ({ box, tv }) => {
  const [asha, bina] = [await box.player("Asha"), await box.player("Bina")];
  await startGame(asha, bina);
  await playMoves(asha, bina, baghWins);
  await seat(bina, asha);
  const [page, other] = [await tv({ reducedMotion: "reduce" }), await tv({ reducedMotion: "reduce" })];
  for (const each of [page, other]) await expect(heading(each, "Asha is choosing a side")).toBeVisible();

  await press(page, "ArrowRight");
  await expect(page.locator(".tv-table li")).toHaveText([/Bina15/, /Asha2/]);
  await expect(page.locator(".tv-hints li")).toHaveText([/1 of/, "QR code", "हिन्दी", "Back"]);
  await press(page, "ArrowRight", "Enter");
  await expect(page.locator(".tv-hints [data-key=ok]")).toHaveText("OKPlay");
  // The replay may have gone on before it was held, so the step is told by the change that it makes.
  const board = page.locator(".tv-exhibit .board");
  const held = (await board.getAttribute("data-position")) ?? "";
  await press(page, "ArrowRight");
  await expect(board).not.toHaveAttribute("data-position", held);
  await press(page, "ArrowLeft");
  await expect(board).toHaveAttribute("data-position", held);
  await onEveryScreen(page, "replay");

  await press(page, "ArrowUp");
  await expect(page.locator(".lobby .tv-invitation")).toBeVisible();
  expect(await readQr(page)).toBe(`${box.url}/`);
  await press(page, "Escape");
  await expect(heading(page, "Asha is choosing a side")).toBeVisible();
  await press(page, "ArrowLeft", "ArrowDown");
  await expect(heading(page, "कैसे खेलें")).toBeVisible();
  await expect(heading(other, "Asha is choosing a side")).toBeVisible();
  await expect(other.locator(".tv-hints")).toHaveCount(0);

  await asha.send({ type: "pick", side: "bakri" });
  await expect(page.locator(".tv-seat.lit")).toContainText("Asha");
  await box.kill();
  await expect(page.getByRole("alert")).toBeVisible();
  await box.start();
  await expect(page.locator(".lobby")).toBeVisible();
  await expect(page.locator("html"), "the remote's language outlasts the stream").toHaveAttribute(
    "lang",
    "hi",
  );
});

test("the host sets the TV's language and sound, and teaches the room", async ({
  box,
  phone,
  playerOf,
  tv,
}) => {
  const page = await tv({ reducedMotion: "reduce" });
  await expect(heading(page, "How to play")).toBeVisible();
  await expect(page.locator(".tv-exhibit [data-piece]"), "the lesson plays by itself").not.toHaveCount(4);
  const host = await phone({ name: "Asha", size: "small" });
  await expect(page.locator(".gallery li")).toHaveText(["Asha"]);
  const [asha, guest] = [await playerOf(host), await phone({ name: "Ravi", size: "small" })];

  await tap(host, "Menu", /^TV$/, "Off", "Show on the TV");
  await asha.until((room) => room.tv.volume === 0 && room.tv.shows === 1);
  await button(dialog(host).getByRole("group", { name: "TV language" }), "नेपाली").tap();
  await expect(page.locator("html")).toHaveAttribute("lang", "ne");
  await expect(host.locator("html")).toHaveAttribute("lang", "en");
  await keepPicture(host, "tv-controls");
  await expectAccessible(host);
  await box.setLanguage("en");
  await expect(page.locator("html"), "the owner chose last").toHaveAttribute("lang", "en");

  await tap(host, /^Teach everyone/);
  await expect(page.locator(".tv-large .board")).toBeVisible();
  await expect(dialog(guest).locator(".slides .board")).toBeVisible();
  await keepPicture(guest, "tv-slides");
  await tap(host, "Stop the lesson");
  await expect(dialog(guest)).toHaveCount(0);
  await expect(page.locator(".gallery li")).toHaveCount(2);
});
