import { execFileSync } from "node:child_process";
import { mkdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { devices } from "@playwright/test";
import { changeSetting, dialog } from "../room/page";
import { chromiumOptions, expect, expectAccessible, seat, startGame } from "../support";
import { test } from "./fixtures";
import { liveMicrophones, probe, tones, voiceFlags } from "./sound";
import { clickThrough, connected, goOn, strip, talking, tap } from "./steps";

test.use({ launchOptions: chromiumOptions(...voiceFlags) });

test("in mid-game the clock waits; backing out leaves them playing and listening", async ({
  host,
  phone,
  playerOf,
}) => {
  const page = await phone({ name: "Asha", size: "small" });
  const asha = await playerOf(page);
  await host.send({ type: "clock", seconds: 60 });
  await expect(strip(page)).toContainText("Set it up before your game");
  await expectAccessible(page);
  await startGame(asha, host);

  await tap(strip(page), "Voice options");
  await expect(page.getByRole("dialog")).toContainText("Your turn! Back to the board");
  await page.goBack();
  await expect(page.getByRole("dialog")).toBeHidden();

  await tap(strip(page), "Talk");
  await expect(page.getByRole("dialog")).toContainText(
    /Your game waits for you. Time left of the two minutes: [12]:\d\d/,
  );
  await host.until((room) => room.clock?.running === false);
  await expectAccessible(page);
  await goOn(page);
  await page.goBack();
  await host.until((room) => room.clock?.running && room.game?.bakri === asha.id);
  await page.locator("body").click({ position: { x: 1, y: 300 } });
  await connected(page);

  await tap(strip(page), "Talk");
  await expect(page.getByRole("dialog")).toContainText(/Time left of the two minutes: 1:\d\d/);
  await host.until((room) => room.clock?.running === false);
  await tap(page.getByRole("dialog"), "Only listen");
  const { players } = await host.until((room) => room.clock?.running);
  expect(players.find(({ id }) => id === asha.id)?.micLeftMs, "the rest is kept").toBeGreaterThan(30_000);
  await asha.move("c3");
  await tap(strip(page), "Voice options");
  await expectAccessible(page);
});

test.describe("when the time for the microphone is short", () => {
  test.use({ boxOptions: { tls: true, times: { mic: 2 } } });

  test("the steps warn that the game no longer waits", async ({ host, phone, playerOf }) => {
    const page = await phone({ name: "Asha" });
    await startGame(await playerOf(page), host);
    await expect(page.locator(".status.yours")).toContainText("Your turn");
    await tap(strip(page), "Talk");
    await expect(dialog(page)).toContainText("your game is not waiting");
    expect((await host.snapshot()).clock?.running).toBe(true);
  });
});

test("a side pick closes a voice sheet, and the clock runs", async ({ host, phone, playerOf }) => {
  const page = await phone({ name: "Asha" });
  await tap(strip(page), "Talk");
  await expect(page.locator(".voice-steps")).toBeVisible();
  await seat(host, await playerOf(page));
  await expect(page.getByRole("dialog")).toBeHidden();
  await host.until(({ players }) => !players.some(({ micSetup }) => micSetup));
});

test("a page that loads in Saath does not talk at the next Door", async ({ host, talker }) => {
  const page = await talker("Asha", tones[0]);
  const address = page.url();
  // Gone too suddenly to hear of the change, like a tab that a locked phone discards.
  await page.goto("about:blank");
  await host.send({ type: "mode", mode: "saath" });
  await page.goto(address);
  await expect(page.locator("main.room")).toBeVisible();
  await host.send({ type: "mode", mode: "door" });
  await tap(strip(page), "Listen");
  await connected(page);
  expect(await liveMicrophones(page)).toBe(0);
});

test.describe("with the owner's certificate", () => {
  const dir = join(tmpdir(), `mandlibox-certificate-${process.pid}`);
  const [cert, key] = [join(dir, "cert.pem"), join(dir, "key.pem")];
  test.use({ boxOptions: { tls: true, args: [`--tls-cert=${cert}`, `--tls-key=${key}`] } });
  test.beforeAll(() => {
    mkdirSync(dir, { recursive: true });
    const subject = ["-subj", "/CN=box", "-addext", "subjectAltName=DNS:family.test"];
    const keys = ["-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-nodes", "-keyout", key];
    execFileSync("openssl", ["req", "-x509", ...keys, ...subject, "-out", cert], { stdio: "pipe" });
  });
  test.afterAll(() => rmSync(dir, { recursive: true }));

  test("a player arrives under its name, in the same seat and with the same choices", async ({
    box,
    host,
    phone,
    playerOf,
  }) => {
    // No authority has signed this certificate, so the browser is told to take it as if one had.
    const page = await phone({ name: "आशा", ignoreHTTPSErrors: true });
    const asha = await playerOf(page);
    await changeSetting(page, "Mark goats in danger");
    await changeSetting(page, "Tap again to confirm each move");
    await startGame(asha, host);
    for (const name of ["Menu", "हिन्दी", "बंद करें"]) await tap(page, name);

    await tap(strip(page), "बोलें");
    await talking(page);
    expect(page.url()).toBe(`https://family.test:${box.tlsPort}/r/${box.home}`);
    await expect(page.locator("html")).toHaveAttribute("lang", "hi");
    const room = await page.evaluate((code) => fetch(`/api/rooms/${code}`).then((r) => r.json()), box.home);
    expect([room.you, room.game.bakri, room.players.length]).toEqual([asha.id, asha.id, 2]);
    await host.until((now) => now.clock?.running);
    await tap(page, "मेन्यू");
    await expect(page.getByRole("switch", { checked: true })).toHaveCount(3);

    // The QR code leads to the plain address, whose older choices must not undo one made since.
    await page.getByRole("switch", { checked: true }).last().tap();
    await page.goto(box.url);
    await tap(strip(page), "बोलें");
    await talking(page);
    await tap(page, "मेन्यू");
    await expect(page.getByRole("switch", { checked: true })).toHaveCount(2);
  });

  test("someone who sits with others arrives with the microphone closed", async ({ host: _, phone }) => {
    const page = await phone({ name: "Asha", ignoreHTTPSErrors: true });
    await tap(strip(page), "Voice options");
    await page.getByRole("switch", { name: /^I'm sitting with others/ }).tap();
    await tap(page, "Close");
    await tap(strip(page), "Talk");
    await expect(page).toHaveURL(/^https:/);
    await expect(strip(page)).toContainText("Hold to talk");
  });
});

test("a refused or missing microphone says what to do, and they go on listening", async ({
  host: _,
  phone,
}) => {
  const page = await phone({ name: "Asha", size: "small", prepare: probe });
  await page.addInitScript(() => {
    const failures = ["NotAllowedError", "NotFoundError"];
    const real = navigator.mediaDevices?.getUserMedia;
    if (!real) return;
    navigator.mediaDevices.getUserMedia = (constraints) => {
      const failure = failures.shift();
      return failure ? Promise.reject(new DOMException("", failure)) : real(constraints);
    };
  });
  await tap(strip(page), "Talk");
  await goOn(page);
  await clickThrough(page);
  const sheet = page.getByRole("dialog");
  await expect(sheet).toContainText("Tap the sign beside the address");
  await expectAccessible(page);
  await connected(page);
  await tap(sheet, "Try again");
  await expect(sheet).toContainText("No microphone was found");
  await tap(sheet, "Try again");
  await talking(page);
  await expect(sheet).toBeHidden();
});

test("an iPhone is given Safari's steps", async ({ host: _, phone }) => {
  const page = await phone({ name: "Asha", userAgent: devices["iPhone 13"].userAgent });
  await tap(strip(page), "Talk");
  await expect(page.getByRole("dialog").getByRole("listitem")).toContainText([
    "Show Details",
    "visit this website",
    "Visit Website",
    "Allow",
  ]);
});

test.describe("with HTTPS off", () => {
  test.use({ boxOptions: {} });

  test("Talk says so, and listening works", async ({ host: _, phone }) => {
    const page = await phone({ name: "Asha" });
    await tap(strip(page), "Talk");
    await expect(page.getByRole("dialog")).toContainText("Talking is not switched on");
    await connected(page);
  });
});
