import { heard, listen, soundsLoaded } from "./listen";
import { myTurn, status, tap } from "./room/page";
import { test } from "./room/scenes";
import { baghWins, expect, playMoves, startGame } from "./support";

declare const tape: OfflineAudioContext;
declare const gains: GainNode[];

test("a phone fetches no sound before a tap, and sounds that come at once do not clip", async ({ duel }) => {
  const fetched: string[] = [];
  const { page, asha, ravi } = await duel("bakri", [], {
    async prepare(page) {
      page.on("request", (request) => request.url().endsWith(".wav") && fetched.push(request.url()));
      await listen(page);
      // A tape that stands still takes the speaker's place, so that everything falls on one moment.
      await page.addInitScript(() => {
        const tape = Object.defineProperty(new OfflineAudioContext(1, 48_000, 24_000), "state", {
          value: "running",
        });
        Object.assign(window, { tape, AudioContext: new Proxy(Object, { construct: () => tape }) });
      });
    },
  });
  await playMoves(asha, ravi, baghWins.slice(0, 7));
  await expect(page.locator(".board")).toHaveAttribute("data-position", /t 16 3$/);
  expect(fetched).toEqual([]);

  await tap(page, "People", "Close");
  await soundsLoaded(page);
  await ravi.move("e3xc5");
  await myTurn(page);
  await expect.poll(() => heard(page)).toEqual(["capture", "turn"]);
  await asha.send({ type: "resign", game: (await asha.snapshot()).game?.id ?? "" });
  await expect(status(page)).toHaveClass(/ended/);
  await expect.poll(() => heard(page)).toEqual(["capture", "turn", "win"]);
  const peak = await page.evaluate(async () =>
    (await tape.startRendering()).getChannelData(0).reduce((most, x) => Math.max(most, Math.abs(x)), 0),
  );
  expect(peak).toBeGreaterThan(0.5);
  expect(peak).toBeLessThan(1);
});

test("the TV page plays the scene's cues at the host's volume", async ({ box, tv }) => {
  const [asha, ravi] = [await box.player("Asha"), await box.player("Ravi")];
  await startGame(asha, ravi);
  const page = await tv();
  await listen(page);
  await page.addInitScript(() => {
    const { createGain } = BaseAudioContext.prototype;
    Object.assign(window, { gains: [] });
    BaseAudioContext.prototype.createGain = function () {
      gains.push(createGain.call(this));
      return gains.at(-1) as GainNode;
    };
  });
  await page.reload();
  await expect(page.locator(".board")).toBeVisible();
  // Today's browsers want a key, which must not be one that leaves the game.
  await page.keyboard.press("x");
  await soundsLoaded(page);

  await asha.move("d5");
  await expect.poll(() => heard(page)).toEqual(["bleat"]);
  await asha.send({ type: "tvVolume", volume: 0 });
  await ravi.move("e5xc5");
  await expect(page.locator(".board")).toHaveAttribute("data-position", /g 19 1$/);
  await asha.send({ type: "tvVolume", volume: 1 });
  await expect.poll(() => heard(page)).toEqual(["bleat", "bleat"]);
  expect(await page.evaluate(() => gains.map(({ gain }) => gain.value.toFixed(2)))).toEqual(["1.00", "0.11"]);
});
