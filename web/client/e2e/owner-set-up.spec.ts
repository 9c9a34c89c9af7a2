import { mkdirSync, mkdtempSync, renameSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import type { State } from "../src/owner/api";
import { button, inspect } from "./owner";
import { type Box, expect, tapTwice, test } from "./support";

const media = join(tmpdir(), `mandlibox-media-${process.pid}`);
test.use({ boxOptions: { args: ["--image", `--sticks=${media}`] } });
test.beforeEach(() => void mkdirSync(join(media, "sda1"), { recursive: true }));
test.afterEach(() => rmSync(media, { recursive: true }));

/** The image's lab reads the code off a screen. Here the PIN that the box made gives the same access. */
async function setUpToThePin(page: Page, box: Box) {
  const body = JSON.stringify({ pin: box.pin() });
  await page.evaluate(
    async (body) => void (await fetch("/api/owner/unlock", { method: "POST", body })),
    body,
  );
  await page.reload();
  await expect(page.getByText("Step 1 of 3")).toBeVisible();
  await inspect(page, "set-up-language");
  await tapTwice(button(page, "Next"));
  await page.getByLabel("A new PIN").fill("271828");
  await inspect(page, "set-up-pin");
  await tapTwice(button(page, "Use this PIN"));
}

test("a new card is set up from a phone, and the next one gets its people from the stick", async ({
  box,
  phone,
}) => {
  (await box.player("Asha")).drop();
  const page = await phone({ path: "/owner", size: "small" });
  await expect(page.getByRole("heading", { name: "Set up this box" })).toBeVisible();
  await page.getByLabel("The code on the TV").fill("1234");
  await tapTwice(button(page, "Start"));
  await expect(page.getByRole("status")).toContainText("code");
  await inspect(page, "set-up-code");
  await setUpToThePin(page, box);
  await tapTwice(button(page, "Keep backups on this pen drive"));
  await expect(page.getByText("The box keeps backups on the pen drive.")).toBeVisible();
  await tapTwice(button(page, "Next"));

  await tapTwice(button(page, "Check the box"));
  await page.getByText("Details for someone").tap();
  await expect(page.getByText("is sound")).toBeVisible();
  await inspect(page, "set-up-health");
  await page.keyboard.press("Escape");

  const away = join(mkdtempSync(`${media}-`), "stick");
  renameSync(join(media, "sda1"), away);
  await expect(page.getByText("is not plugged in")).toBeVisible({ timeout: 15_000 });
  await tapTwice(button(page, "Lock this page"));
  await expect(page.getByText("Lost the PIN?")).toBeVisible();

  await box.kill();
  renameSync(away, join(media, "sda1"));
  rmSync(join(away, ".."), { recursive: true });
  rmSync(box.dataDir, { recursive: true });
  await box.start();
  await setUpToThePin(page, box);
  await expect(button(page, /^Restore .*games/)).toBeVisible();
  await inspect(page, "set-up-stick");
  await tapTwice(button(page, /^Restore .*games/));
  await tapTwice(button(page, "Replace with this backup"));
  await expect(page.getByRole("alert")).toHaveText("The backup has been restored.");
  expect(await page.evaluate(async () => (await fetch("/api/owner/rooms")).text())).toContain("Asha");
});

// A browser test has no radio, so a stand-in answers for it. The image's lab drives the real routes.
test("with a radio the steps end at the Wi-Fi, and a wrong password is told", async ({ phone }) => {
  const state: State = {
    name: { value: "mandli" },
    language: { value: "" },
    wifi: { available: true, blocked: false, country: "", network: "", hotspot: true, forced: false },
    hotspot: { name: "Mandli-4821", password: "kite7392lamp" },
    stick: { present: false, on: false },
    canShutDown: true,
    hasLog: true,
    setUp: true,
  };
  const networks = [{ name: "Ghar", strength: 80, secured: true }];
  const asked: unknown[] = [];
  const page = await phone({
    path: "/owner",
    size: "small",
    prepare: (page) =>
      page.route(/\/api\/owner/, (route) => {
        const request = route.request();
        const name = request.url().split("/").pop();
        if (request.method() === "POST") asked.push([name, request.postDataJSON()]);
        state.setUp &&= name !== "pin";
        if (name === "join") state.wifi.attempt = { network: "Ghar", outcome: "wrong_password" };
        return route.fulfill({ json: { ...state, networks, unlocked: true } });
      }),
  });
  await tapTwice(button(page, "हिन्दी"));
  await tapTwice(button(page, "आगे"));
  await page.getByRole("combobox").selectOption("NP");
  await tapTwice(button(page, "यही देश रखें"));
  await page.getByLabel("नया पिन").fill("271828");
  await page.keyboard.press("Enter");
  await tapTwice(button(page, "आगे"));
  await expect(page.getByRole("link", { name: "प्रिंट करने का कार्ड" })).toBeVisible();
  await tapTwice(button(page, "आगे"));
  await expect(button(page, /Ghar/)).toBeVisible();
  await inspect(page, "set-up-wifi");
  await tapTwice(button(page, /Ghar/));
  await page.getByLabel("पासवर्ड").fill("a mistake");
  await page.keyboard.press("Enter");
  await expect(page.getByText("शायद पासवर्ड ग़लत है")).toBeVisible();
  expect(asked).toEqual([
    ["language", { language: "hi" }],
    ["country", { country: "NP" }],
    ["pin", { pin: "271828" }],
    ["join", { name: "Ghar", password: "a mistake", hidden: false }],
  ]);
});
