import type { Page } from "@playwright/test";
import { buzzes, type Cue } from "../../src/sound/cues";
import { heard, listen, soundsLoaded } from "../listen";
import { baghWins, expect, playMoves, seat } from "../support";
import { changeSetting, myTurn, piece, seatOf, status, tap, tapMove } from "./page";
import { patient, test } from "./scenes";

/** Checks that what `cause` does buzzes as the cue does. */
async function expectBuzz(page: Page, cue: Cue, cause?: () => Promise<unknown>) {
  const felt = async () =>
    ((await page.locator("html").getAttribute("data-buzzes")) ?? "")
      .split(" ")
      .filter((pattern) => pattern === String(buzzes[cue])).length;
  const before = cause ? await felt() : 0;
  await cause?.();
  await expect.poll(felt, cue).toBeGreaterThan(before);
}

test.describe("with an 8 s move clock", () => {
  test.use({ boxOptions: { times: { ...patient, move: 8 } } });

  test("being called, your turn and its last seconds chime and buzz, a timeout shows, and mute silences", async ({
    box,
    phone,
    playerOf,
  }) => {
    const page = await phone({ name: "Asha", prepare: listen });
    const [asha, ravi] = [await playerOf(page), await box.player("Ravi")];
    await tap(page, "People", "Close");
    await soundsLoaded(page);
    await expectBuzz(page, "called", () => seat(ravi, asha));
    expect(await heard(page)).toEqual(["called"]);
    await asha.send({ type: "pick", side: "bagh" });
    await expectBuzz(page, "turn", () => ravi.move("c1"));
    // Stopped at once, or a slow browser would let Ravi's time run out too.
    const clockStopped = asha
      .until(({ game }) => game?.timeouts.bagh)
      .then(() => asha.send({ type: "clock", seconds: 0 }));
    await expectBuzz(page, "tick");
    expect(await heard(page)).toEqual(expect.arrayContaining(["bleat", "turn", "tick"]));
    await expect(page.getByText("Time ran out, so the box moved for Asha")).toBeVisible();
    await expect(seatOf(page, "bagh").getByRole("img", { name: "Out of time 1 of 3 times" })).toHaveText(
      "1/3",
    );

    await clockStopped;
    await changeSetting(page, "Sounds");
    const played = await heard(page);
    await expectBuzz(page, "turn", () => ravi.move("c3"));
    expect(await heard(page)).toEqual(played);
  });
});

test.describe("with a short result", () => {
  test.use({ boxOptions: { times: { ...patient, result: 1 } } });

  test("a winner gets petals, a crown, a streak and points that count up", async ({ duel }) => {
    const { page, asha, ravi } = await duel("bagh", baghWins.slice(0, -1), {
      reducedMotion: "no-preference",
    });
    await myTurn(page);
    const shown = await seatOf(page, "bagh")
      .locator(".seat-note")
      .evaluateHandle((note) => {
        const texts: unknown[] = [];
        new MutationObserver(() => texts.push(note.textContent)).observe(note, {
          subtree: true,
          characterData: true,
        });
        return texts;
      });
    await tapMove(page, baghWins.at(-1) ?? "");
    await expect(page.locator(".celebration i").first()).toHaveCSS("animation-name", "petal-fall");
    await expect(seatOf(page, "bagh")).toContainText("15 points");
    expect(await shown.jsonValue()).toContain("7 points");

    await ravi.send({ type: "queue" });
    await ravi.until(({ phase }) => phase === "picking");
    await ravi.send({ type: "pick", side: "bakri" });
    await playMoves(ravi, asha, baghWins);
    await expect(page.getByRole("img", { name: "Champion. Wins in a row: 2" })).toHaveText("2");
  });
});

test("with reduced motion nothing moves", async ({ duel }) => {
  const { page } = await duel("bagh", baghWins.slice(0, -1), { reducedMotion: "reduce" });
  await tapMove(page, baghWins.at(-1) ?? "");
  await expect(status(page)).toContainText("Asha wins!");
  await expect(piece(page, "bagh", "e5")).toHaveCSS("transition-duration", "0s");
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
});
