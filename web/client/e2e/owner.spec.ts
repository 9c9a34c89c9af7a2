import type { Page } from "@playwright/test";
import type { State } from "../src/owner/api";
import { button, inspect } from "./owner";
import { baghWins, expect, playMoves, startGame, tapTwice, test } from "./support";

async function unlock(page: Page, typed: string) {
  await page.getByRole("textbox").fill(typed);
  await page.keyboard.press("Enter");
}

test("the PIN opens the page, which sets the name and the TV's language", async ({ box, phone, tv }) => {
  const screen = await tv();
  const page = await phone({ name: "Asha" });
  await tapTwice(button(page, "Menu"));
  await button(page, "Manage the box").tap();
  await page.waitForURL("**/owner");
  await unlock(page, "12");
  await expect(page.getByRole("status")).toHaveText("That is not the PIN.");
  await inspect(page, "pin");
  await unlock(page, box.pin());

  await tapTwice(button(page, /Name and language/));
  await page.getByLabel("The box's name").fill("my box!");
  await tapTwice(button(page, "Change the name"));
  await expect(page.getByText("Use the letters")).toBeVisible();
  await page.getByLabel("The box's name").fill("Angan");
  await tapTwice(button(page, "Change the name"));
  await expect(page.getByText("by typing angan.local")).toBeVisible();
  await page.getByRole("group", { name: "The TV's language" }).getByText("नेपाली").tap();
  await expect(screen.locator("html")).toHaveAttribute("lang", "ne");
  await inspect(page, "settings");

  box.run("pin", "--reset");
  await expect(page.getByRole("alert")).toContainText("Type the PIN again");
});

test("wrong PINs do not keep out someone who is at the box", async ({ box, phone }) => {
  const page = await phone({ path: "/owner" });
  await page.evaluate(async () => {
    const guess = { method: "POST", headers: { "Content-Type": "application/json" }, body: '{"pin":"0"}' };
    for (let n = 0; n < 5; n++) await fetch("/api/owner/unlock", guess);
  });
  await unlock(page, box.pin());
  const field = page.getByLabel("The code on the TV");
  await expect(field).toBeVisible();
  await inspect(page, "code");
  await field.fill(box.run("pin").match(/\d{4} \d{4} \d{4}/)?.[0] ?? "");
  await page.keyboard.press("Enter");
  await expect(button(page, /Name and language/)).toBeVisible();
});

test("Back closes one question, page or sheet at a time", async ({ box, phone }) => {
  await box.player("Asha");
  const page = await phone({ path: "/owner" });
  await unlock(page, box.pin());
  const [rooms, home, forget] = [button(page, /^Rooms/), button(page, /^Home room/), page.locator(".forget")];
  for (const control of [rooms, home, forget]) await control.tap();
  for (const uncovered of [forget, home]) {
    await expect(uncovered).toHaveCount(0);
    await page.goBack();
    await expect(uncovered).toBeVisible();
  }
  await page.goBack();
  await expect(page.getByRole("dialog")).toHaveCount(0);

  // What is closed by a button leaves nothing for Back to do.
  for (const control of [rooms, home, forget, button(page, "Close")]) await control.tap();
  await page.goBack();
  await expect(page).toHaveURL("about:blank");
});

test("the owner takes over a room, deletes a person, and restores a backup", async ({ box, phone }) => {
  const [asha, bimal] = [await box.player("Asha"), await box.player("<b>बिमल</b>")];
  await startGame(asha, bimal);
  await playMoves(asha, bimal, baghWins);
  const page = await phone({ path: "/owner", size: "small" });
  await unlock(page, box.pin());

  await tapTwice(button(page, "Backup"));
  const download = page.waitForEvent("download");
  await page.getByRole("link", { name: "Download a backup" }).tap();
  const backup = await (await download).path();
  await tapTwice(button(page, "Close"));

  await tapTwice(button(page, "Rooms and people"));
  await tapTwice(button(page, /Home room/));
  const row = page.getByRole("group", { name: "<b>बिमल</b> 15 points" });
  await row.getByText("Make host").tap();
  await asha.until((room) => room.host === bimal.id);
  await inspect(page, "room");
  await box.player("Chand");
  await expect(page.getByRole("group", { name: "Chand" })).toBeVisible();
  bimal.drop();
  await row.getByText("Delete their data").tap();
  await inspect(page, "forget");
  await tapTwice(button(page, "Delete their data"));
  await expect(page.getByRole("dialog").getByRole("group")).toHaveCount(2);
  await tapTwice(button(page, /^Back$/));
  await page.evaluate(() =>
    fetch("/api/me", { method: "POST", body: '{"name":"Passer-by"}' }).then(() => {}),
  );
  await tapTwice(button(page, /In no room/));
  await inspect(page, "roomless");
  await page.getByRole("group", { name: "Passer-by" }).getByText("Delete their data").tap();
  await expect(page.getByText("deleted forever from the whole box")).toBeVisible();
  await tapTwice(button(page, "Delete their data"));
  await expect(page.getByRole("heading", { name: "In no room" })).toBeVisible();
  await expect(page.getByText("Passer-by")).toHaveCount(0);
  await tapTwice(button(page, "Close"));

  await tapTwice(button(page, "Backup"));
  const chooser = page.getByLabel("Restore a backup");
  await chooser.setInputFiles({ name: "photo.jpg", mimeType: "image/jpeg", buffer: Buffer.from("JFIF") });
  await expect(page.getByText("Nothing has changed")).toBeVisible();
  await inspect(page, "backup");
  await page.evaluate(async () => {
    await fetch("/api/owner/name", { method: "POST", body: '{"name":"angan"}' });
    await fetch("/api/owner/language", { method: "POST", body: '{"language":"hi"}' });
  });
  await chooser.setInputFiles(backup);
  await expect(page.getByText(/A good backup .* Games: 1\./)).toBeVisible();
  await expect(page.getByText("from angan.local to mandli.local")).toBeVisible();
  await expect(page.getByText("हिन्दी → none chosen")).toBeVisible();
  await expect(page.getByText(/will be gone: Chand/)).toBeVisible();
  await expect(page.getByText("will be back: <b>बिमल</b>")).toBeVisible();
  await inspect(page, "restore");
  await tapTwice(button(page, "Replace with this backup"));
  await expect(page.getByRole("alert")).toHaveText("The backup has been restored.");
  await asha.until((room) => room.players.some(({ id, points }) => id === bimal.id && points === 15));
});

test.describe("with a name given by a flag", () => {
  test.use({ boxOptions: { args: ["--name=chowk"] } });

  test("the page says what it cannot change, and locks", async ({ box, phone }) => {
    const page = await phone({ path: "/owner" });
    await unlock(page, box.pin());
    await tapTwice(button(page, /chowk\.local/));
    await expect(page.getByText("This is fixed by --name")).toBeVisible();
    await expect(page.getByLabel("The box's name")).toBeDisabled();
    await page.keyboard.press("Escape");
    await tapTwice(button(page, "Wi-Fi"));
    await expect(page.getByText("does not manage its own Wi-Fi")).toBeVisible();
    await page.keyboard.press("Escape");
    await expect(button(page, "Switch off")).toHaveCount(0);
    await tapTwice(button(page, "Lock this page"));
    await expect(page.getByLabel("The owner's PIN")).toBeVisible();
    await page.reload();
    await expect(page.getByLabel("The owner's PIN")).toBeVisible();
  });
});

// A browser test has no radio, so a stand-in answers for it. The appliance's lab drives the real routes.
test("Wi-Fi and switching off, in Hindi on a small phone", async ({ phone }) => {
  const state: State = {
    name: { value: "mandli" },
    language: { value: "" },
    wifi: { available: true, blocked: false, country: "IN", network: "", hotspot: true, forced: false },
    hotspot: { name: "Mandli-4821", password: "kite-7392-lamp" },
    canShutDown: true,
    hasLog: true,
    setUp: false,
  };
  const networks = [
    { name: "शर्मा जी का घर 5G", strength: 80, secured: true },
    { name: "W".repeat(32), strength: 30, secured: false },
  ];
  const asked: unknown[] = [];
  const page = await phone({
    path: "/owner",
    size: "small",
    locale: "hi-IN",
    prepare: (page) =>
      page.route(/\/api\/owner/, (route) => {
        const request = route.request();
        const name = request.url().split("/").pop();
        if (request.method() === "POST") asked.push([name, request.postDataJSON()]);
        if (name === "join") state.wifi.attempt = { network: request.postDataJSON().name, outcome: "trying" };
        return route.fulfill({ json: { ...state, networks, unlocked: true } });
      }),
  });
  await expect(page.getByRole("link", { name: "प्रिंट करने का कार्ड" })).toBeVisible();
  await inspect(page, "menu");
  await tapTwice(button(page, /^वाई-फ़ाई/));
  await page.getByRole("combobox").selectOption({ label: "नेपाल" });
  await tapTwice(button(page, "यही देश रखें"));
  await tapTwice(button(page, "पार्टी के लिए चालू रखें"));
  await tapTwice(button(page, "पार्टी के लिए चालू रखें"));
  await expect(button(page, "वाई-फ़ाई चुनें")).toBeVisible();
  await inspect(page, "wifi");

  await tapTwice(button(page, "वाई-फ़ाई चुनें"));
  await expect(button(page, /शर्मा/)).toBeVisible();
  await inspect(page, "networks");
  await tapTwice(button(page, /शर्मा/));
  await page.getByLabel("पासवर्ड").fill(' "पास" $word\\ ');
  await inspect(page, "password");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("alert")).toContainText("शर्मा");
  state.wifi.attempt = { network: "शर्मा जी का घर 5G", outcome: "wrong_password" };
  await expect(page.getByText("शायद पासवर्ड ग़लत है")).toBeVisible();
  await expect(page.getByLabel("पासवर्ड")).toHaveValue(' "पास" $word\\ ');
  await inspect(page, "wrong-password");

  await tapTwice(button(page, "वापस"));
  await tapTwice(button(page, /छिपा हुआ/));
  await page.getByLabel("वाई-फ़ाई का नाम").fill("hidden ");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("alert")).toContainText("hidden");
  await tapTwice(button(page, "वापस"));
  state.wifi.attempt = { network: "hidden ", outcome: "wrong_password" };
  await page.keyboard.press("Escape");
  await tapTwice(button(page, "नेपाली"));
  await expect(page.getByText("सायद पासवर्ड मिलेन")).toBeVisible();
  await inspect(page, "menu-ne");
  await tapTwice(button(page, "बक्स बन्द गर्नुहोस्"));
  await tapTwice(button(page, "अहिले बन्द गर्नुहोस्"));
  await expect(page.getByRole("alert")).toContainText("बक्स बन्द हुँदै छ");

  expect(asked).toEqual([
    ["country", { country: "NP" }],
    ["hotspot", { forced: true }],
    ["join", { name: "शर्मा जी का घर 5G", password: ' "पास" $word\\ ', hidden: false }],
    ["join", { name: "hidden ", password: "", hidden: true }],
    ["shutdown", {}],
  ]);
});
