import { allowProblems, baghWins, expect, readQr, startGame } from "../support";
import { button, dialog, expectPoints, status, tap, tapMove, tapMoves, typeName } from "./page";
import { test } from "./scenes";

test("a bad or taken name is explained, and any other is shown as text", async ({ box, phone }) => {
  const ravi = await box.player("Ravi");
  const page = await phone();
  const problem = page.locator(".problem");
  await typeName(page, "   ");
  await expect(problem).toHaveText("Type a name first.");
  await typeName(page, "a".repeat(25));
  await expect(problem).toContainText("too long");
  await typeName(page, "RAVI");
  await tap(page, "No, I am another Ravi");
  await expect(problem).toContainText("Someone here has that name");
  await typeName(page, "<i>{name}</i> $& आशा");
  await tap(page, "People");
  await expect(dialog(page).getByText("<i>{name}</i> $& आशा", { exact: true })).toBeVisible();

  await tap(page, "Close", "Menu", "Change name or face");
  await page.getByLabel("Name", { exact: true }).fill("ravi");
  await tap(page, "Save");
  await expect(problem).toContainText("Someone here has that name");
  await page.getByLabel("Name", { exact: true }).fill("Asha");
  await page.getByRole("radio", { name: "Face 7", exact: true }).tap();
  await tap(page, "Save");
  await expect(dialog(page)).toBeHidden();
  await ravi.until(({ players }) => players.some(({ name, face }) => name === "Asha" && face === 7));
  await expectPoints(page, { Asha: 0, Ravi: 0 });
});

test("two people play on one phone, with the TV showing it, and both score", async ({ phone, tv }) => {
  const page = await phone({ name: "Asha" });
  const screen = await tv();
  await tap(page, "Two on this phone");
  await page.getByLabel("Guest's name").fill("Dadi");
  await tap(page, "Play", /^Bagh/);
  await expect(status(page)).toContainText("Bakri's turn: Asha");
  await tap(page, "Pause", "Continue");
  await tapMoves(page, page, baghWins);
  await expect(status(page)).toContainText("Dadi wins!");
  await expect(screen.locator("body")).toContainText("Dadi wins");
  await expectPoints(page, { Dadi: 15, Asha: 2 });
});

test("a guest queues from one phone, and plays on another", async ({ box, phone }) => {
  const [asha, meera] = [await phone({ name: "Asha" }), await phone({ name: "Meera" })];
  await tap(asha, "People", "Add someone with no phone");
  await asha.getByLabel("Guest's name").fill("Dadi");
  await tap(asha, "Add guest");
  const [ravi, kabir] = [await box.player("Ravi"), await box.player("Kabir")];
  await startGame(ravi, kabir);
  await tap(asha, "Put Dadi in line");
  await expect(meera.locator(".next")).toHaveText("Next: Dadi");
  await tap(meera, "People", /^Dadi/, "Let them use this phone");
  await expect(dialog(meera)).toContainText("On Meera's phone");
  await ravi.sendInGame("resign");
  await tap(meera, /^Bakri/);
  await tapMove(meera, "c1");
  await expect(status(asha)).toContainText("Bagh's turn: Kabir");
});

test("a guest under a known name is asked about, and only the same person gets the points", async ({
  box,
  phone,
}) => {
  const page = await phone({ name: "Asha" });
  const [dadi, ravi] = [await box.player("Dadi"), await box.player("Ravi")];
  await startGame(dadi, ravi);
  await ravi.sendInGame("resign");
  await dadi.send({ type: "leave" });
  dadi.drop();

  await tap(page, "People", "Add someone with no phone");
  await page.getByLabel("Guest's name").fill("dadi");
  await tap(page, "Add guest");
  await expect(dialog(page)).toContainText("Dadi has been here before. Is this the same person?");
  await tap(page, "No, another Dadi");
  await expect(page.locator(".problem")).toContainText("Add a letter or a nickname");
  await page.getByLabel("Guest's name").fill("Dadi ji");
  await tap(page, "Add guest", "Add someone with no phone");
  await page.getByLabel("Guest's name").fill("Dadi");
  await tap(page, "Add guest", "Yes, the same person", "Close");
  await expectPoints(page, { Dadi: 20, "Dadi ji": 0 });
});

test("the host makes one person of two, with the points of both", async ({ box, phone }) => {
  const page = await phone({ name: "Asha" });
  await expect(status(page)).toBeVisible();
  const [chachu, ravi] = [await box.player("Rakesh Chachu"), await box.player("Ravi")];
  await startGame(chachu, ravi);
  await ravi.sendInGame("resign");
  await chachu.send({ type: "leave" });
  chachu.drop();
  const rakesh = await phone({ name: "Rakesh" });

  await tap(page, "People", /^Rakesh/, "Here under two names?", /^Rakesh Chachu ?20 points/);
  await expect(dialog(page)).toContainText("Which name and face should stay?");
  await tap(page, /^Rakesh Chachu/);
  await expect(dialog(page)).toContainText("This cannot be undone");
  await tap(page, "Yes, make them one");
  await expect(page.getByText("Rakesh and Rakesh Chachu are now one person")).toBeVisible();
  await expect(rakesh.getByText("The host has added your points and games together")).toBeVisible();
  await tap(rakesh, "People");
  await expect(rakesh.locator(".person")).toHaveText([/^Rakesh ChachuYou.*20$/, /^Ravi/, /^Asha/]);
});

test("the host relaxes the clock, removes and readmits, opens an evening and hands over", async ({
  phone,
}) => {
  const asha = await phone({ name: "Asha" });
  await expect(status(asha)).toBeVisible();
  const ravi = await phone({ name: "Ravi" });
  await tap(ravi, "Menu");
  await expect(button(ravi, "Host's settings")).toBeHidden();
  await tap(ravi, "Close");

  await tap(asha, "Menu", "Host's settings", "60 s");
  await expect(ravi.locator(".relaxed")).toHaveText("60 s");
  await tap(asha, "No clock");
  await expect(ravi.locator(".relaxed")).toHaveText("No clock");
  await tap(asha, "Start a new evening");
  await expect(dialog(asha)).toContainText(
    /start from zero.*line and the seats are emptied.*paused games.*25 seconds.*continues/,
  );
  await tap(asha, "Start a new evening");
  await expect(ravi.locator(".relaxed")).toBeHidden();

  await tap(asha, "People", /^Ravi/, "Remove from the room");
  await expect(dialog(asha)).toContainText("Remove Ravi?");
  await tap(asha, "Remove from the room");
  await expect(ravi.getByText("The host has removed you")).toBeVisible();
  await expect(button(ravi, "Make a new room")).toBeVisible();
  await tap(asha, "People", "Let Ravi come back");
  await expect(status(ravi)).toBeVisible();

  await tap(asha, /^Ravi/, "Make them the host");
  await tap(ravi, "Menu");
  await expect(button(ravi, "Host's settings")).toBeVisible();
  await tap(ravi, /^Duur/);
  await expect(asha.locator("main.door")).toBeVisible();
});

test("a new room is shared by QR code, link and code, and can be left", async ({ box, phone }) => {
  const asha = await phone({ name: "Asha" });
  await tap(asha, "Menu", "Other rooms", "Make a new room");
  await expect(asha.locator(".header h1")).toHaveText(/^Room \w{4}$/);
  const code = asha.url().slice(-4);
  const link = `${box.url}/r/${code}`;

  await tap(asha, "Invite");
  expect(await readQr(asha)).toBe(link);
  await expect(dialog(asha)).toContainText("same Wi-Fi");
  const whatsApp = new URL((await asha.getByRole("link", { name: "WhatsApp" }).getAttribute("href")) ?? "");
  expect(whatsApp.searchParams.get("text")).toContain(link);
  await tap(asha, "Copy link");
  await expect(button(asha, "Link copied")).toBeVisible();
  await asha.goBack();
  await expect(dialog(asha)).toBeHidden();
  await tap(asha, "Menu", "Other rooms");
  await asha.getByLabel("Room code").press("ControlOrMeta+v");
  await expect(asha.getByLabel("Room code")).toHaveValue(link);
  await tap(asha, "Close");

  const ravi = await phone({ name: "Ravi", path: "/r/ZZZZ" });
  allowProblems(ravi, /404.*ZZZZ/);
  await expect(ravi.getByText("There is no room with that code.")).toBeVisible();
  await ravi.getByLabel("Room code").fill(` ${code.slice(0, 2)} ${code.slice(2)}`.toLowerCase());
  await tap(ravi, "Go to that room");
  await expect(asha.getByText("Ravi is here")).toBeVisible();

  await tap(ravi, "Menu", "Leave the room");
  await expect(dialog(ravi)).toContainText("Your points are kept");
  await tap(ravi, "Leave the room");
  await expect(asha.getByText("Ravi has left")).toBeVisible();
  await tap(ravi, "Come in again");
  await expectPoints(ravi, { Asha: 0, Ravi: 0 });
});
