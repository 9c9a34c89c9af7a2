import { writeFileSync } from "node:fs";
import { chromium, type Page } from "@playwright/test";
import { setHidden } from "../room/lock";
import { nameField } from "../room/page";
import { chromiumOptions, expect } from "../support";
import { unhurried } from "../support/fingers";
import { test } from "./fixtures";
import { expectToHear, liveMicrophones, probe, statistics, toneFile, tones, voiceFlags } from "./sound";
import { connected, crossAndTalk, listen, strip, tap, withOptions } from "./steps";

test.use({ launchOptions: chromiumOptions(...voiceFlags) });
// Sound is made in real time: these tests would starve each other.
test.describe.configure({ mode: "default", timeout: 240_000 });

const [a, b, c, d] = tones;

test("two phones click through the warning and hear each other; a third hears both on plain HTTP", async ({
  box,
  host,
  phone,
}, info) => {
  // A browser each, because the file that stands for the microphone is the whole browser's.
  const browsers = await Promise.all(
    [a, b].map((hertz) => {
      const file = info.outputPath(`${hertz}.wav`);
      writeFileSync(file, toneFile(hertz));
      return chromium.launch(chromiumOptions(...voiceFlags, `--use-file-for-fake-audio-capture=${file}`));
    }),
  );
  try {
    const talkers: Page[] = [];
    for (const [i, browser] of browsers.entries()) {
      const page = await browser.newPage({ viewport: { width: 360, height: 740 }, locale: "en-IN" });
      await page.addInitScript(unhurried);
      await probe(page);
      await page.goto(box.url);
      await (await nameField(page)).fill(["Asha", "Bimal"][i] ?? "");
      await page.keyboard.press("Enter");
      await crossAndTalk(page);
      talkers.push(page);
    }
    const [asha, bimal] = talkers as [Page, Page];
    await expectToHear(asha, [b]);
    await expectToHear(bimal, [a]);

    const chandra = await phone({ name: "Chandra", prepare: probe });
    expect(await chandra.evaluate(() => isSecureContext)).toBe(false);
    await listen(chandra);
    await expectToHear(chandra, [a, b]);
    await expect(strip(chandra)).toContainText("Asha, Bimal");
    await expect(chandra.locator("html")).toHaveAttribute("data-awake");
    const corrected = async () =>
      (await statistics(chandra)).some((each) => Number(each.fecPacketsReceived) > 0);
    await expect.poll(corrected, { message: "packets carry error correction" }).toBe(true);

    await box.restart();
    await expectToHear(chandra, [a, b]);
    await expectToHear(asha, [b]);

    await host.send({ type: "mode", mode: "saath" });
    for (const page of talkers) await expect.poll(() => liveMicrophones(page)).toBe(0);
    await expect(chandra.locator("audio")).toHaveCount(0);
    await expect(chandra.locator("html")).not.toHaveAttribute("data-awake");
  } finally {
    await Promise.all(browsers.map((browser) => browser.close()));
  }
});

test("ten talkers in turn are each heard", async ({ host: _, phone, talker }) => {
  const listener = await phone({ name: "Nani" });
  await listen(listener);
  for (const hertz of tones) {
    const page = await talker(`Talker ${hertz}`, hertz);
    await expectToHear(listener, [hertz]);
    await page.goto("about:blank");
  }
});

test("a fourth, louder talker displaces the quietest of three", async ({ host: _, phone, talker }) => {
  const listener = await phone({ name: "Nani" });
  await listen(listener);
  await talker("Asha", a, { gain: 0.12 });
  await talker("Bimal", b, { gain: 0.04 });
  await talker("Chandra", c, { gain: 0.12 });
  await expectToHear(listener, [a, b, c]);
  const loud = await talker("Deepa", d, { gain: 0.25 });
  await expectToHear(listener, [a, c, d]);
  await tap(strip(loud), "Mute");
  await expectToHear(listener, [a, b, c]);
});

test("the muted, and those in another room, are not heard", async ({
  box,
  host,
  phone,
  playerOf,
  talker,
}) => {
  const code = await box.newRoom(host);
  await (await box.player("Mama", code)).send({ type: "mode", mode: "door" });
  const elsewhere = await talker("Chandra", c, { code });
  const [asha, bimal] = [await talker("Asha", a), await talker("Bimal", b)];
  const nani = await phone({ name: "Nani" });
  await host.send({ type: "makeHost", player: (await playerOf(nani)).id });
  await listen(nani);
  await expect(strip(elsewhere)).toContainText("You");
  await expectToHear(nani, [a, b]);
  await elsewhere.goto("about:blank");

  const forAsha = (choice: string) =>
    withOptions(nani, (sheet) => tap(sheet.getByRole("group", { name: "Asha" }), choice));
  await forAsha("Mute for me");
  await expectToHear(nani, [b]);
  await expectToHear(bimal, [a]);
  await nani.reload();
  await nani.getByRole("button", { name: "Voice options" }).click();
  await nani.keyboard.press("Escape");
  await connected(nani);
  await expectToHear(nani, [b]);

  await forAsha("Hear again");
  await expectToHear(nani, [a, b]);
  await forAsha("Mute for all");
  await expect(strip(asha)).toContainText("The host muted you");
  await expectToHear(nani, [b]);
  await expectToHear(bimal, []);
  await forAsha("Let them talk");
  await tap(strip(asha), "Unmute");
  await expectToHear(bimal, [a]);

  await (await playerOf(nani)).send({ type: "remove", player: (await playerOf(asha)).id });
  await expectToHear(nani, [b]);
  await expect.poll(() => liveMicrophones(asha)).toBe(0);
});

test("sitting with others silences the speaker and holds to talk; the TV plays once allowed", async ({
  box,
  host,
  talker,
  tv,
}) => {
  const [asha, bimal] = [await talker("Asha", a), await talker("Bimal", b)];
  const screen = await tv();
  await screen.keyboard.press("Enter");
  await expectToHear(asha, [b]);
  await expectToHear(screen, []);
  await host.send({ type: "tvVoice", on: true });
  await expectToHear(screen, [a, b]);
  await expect(screen.locator(".tv-chip.speaker")).toHaveCount(2);
  await box.player("Nana"); // A new face brings the people back, if the lesson has begun.
  await expect(screen.locator(".tv-points").getByRole("img", { name: "speaking" })).toHaveCount(2);
  await expect(screen.getByText("This TV plays the voices")).toBeVisible();

  await withOptions(asha, async (sheet) => {
    await expect(sheet.getByRole("listitem").filter({ hasText: "The TV" })).toBeVisible();
    await sheet.getByRole("switch", { name: "I'm sitting with others" }).click();
  });
  await expectToHear(asha, []);
  await expectToHear(bimal, []);
  await strip(asha).getByRole("button", { name: "Hold to talk" }).hover();
  await asha.mouse.down();
  await expectToHear(bimal, [a]);
  await asha.mouse.up();
  await expectToHear(screen, [b]);

  await host.send({ type: "tvVoice", on: false });
  await expectToHear(screen, []);
  await host.until((room) => room.tvsListening === 0);
});

test("voice returns after a lock that takes the microphone and the connection", async ({
  host: _,
  phone,
  talker,
}) => {
  const [asha, bimal] = [await talker("Asha", a), await talker("Bimal", b)];
  const nani = await phone({ name: "Nani", prepare: probe });
  await listen(nani);
  await expectToHear(bimal, [a]);
  for (const page of [asha, nani]) {
    await setHidden(page, true);
    await page.evaluate(
      "[...probes.microphones.map((m) => m.stop()), ...probes.peers.map((p) => p.close())]",
    );
  }
  await Promise.all([expectToHear(bimal, []), expectToHear(nani, [])]);
  for (const page of [asha, nani]) await setHidden(page, false);
  await Promise.all([expectToHear(bimal, [a]), expectToHear(asha, [b]), expectToHear(nani, [a, b])]);
});

test("a hidden page listens but is not heard, and hangs up for a newer tab", async ({
  box,
  host: _,
  talker,
}) => {
  const [asha, bimal] = [await talker("Asha", a), await talker("Bimal", b)];
  await setHidden(asha, true);
  await Promise.all([expectToHear(bimal, []), expectToHear(asha, [b])]);
  await setHidden(asha, false);
  await expectToHear(bimal, [a]);

  // The QR code leads to the plain address.
  await setHidden(asha, true);
  const scanned = await asha.context().newPage();
  await scanned.goto(box.url);
  await listen(scanned);
  await expect.poll(() => liveMicrophones(asha)).toBe(0);
  await expect(strip(asha)).toHaveAttribute("data-link", "off");
  await expectToHear(scanned, [b]);
});
