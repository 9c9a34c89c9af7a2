// A phone finds out whose it is.
import type { Page } from "@playwright/test";
import type { Me } from "../../src/api/protocol";
import { expect, startGame } from "../support";
import {
  button,
  changeSetting,
  dialog,
  expectPoints,
  myTurn,
  seatOf,
  status,
  tap,
  tapMove,
  typeName,
} from "./page";
import { patient, test } from "./scenes";

const family = (page: Page) => page.locator(".family button");
const me = (page: Page): Promise<Me> => page.evaluate(() => fetch("/api/me").then((answer) => answer.json()));

test("the first to come gives a name and a face; later phones see the family, and can back out", async ({
  box,
  phone,
}) => {
  const ravisFirst = await phone();
  await ravisFirst.getByRole("radio", { name: "Face 16" }).tap();
  await expect(button(ravisFirst, "I am new")).toBeHidden();
  await typeName(ravisFirst, "Ravi");
  await expect(status(ravisFirst)).toBeVisible();
  const { id, face } = await me(ravisFirst);
  expect(face).toBe(16);
  await box.player("Meera");
  await tap(ravisFirst, "People", /^Ravi/, "Close");
  await ravisFirst.close();

  const page = await phone();
  await expect(family(page)).toHaveText(["Meera", "Ravi"]);
  await expect(button(page, "Ravi").locator("img")).toHaveAttribute("src", /\/16-\w+\.svg$/);
  await tap(page, "Meera", "No, go back");
  expect((await me(page)).id, "a wrong face costs nothing").toBe("");
  await tap(page, "Ravi", "Yes, that is me");
  // He was the host, so Meera is asked.
  await expect(page.getByText("Ask anyone in the room")).toBeVisible();
  await tap(page, "Cancel");
  await expect(family(page)).toHaveCount(2);
  await expect.poll(async () => (await me(page)).claim).toBeUndefined();
  expect((await me(page)).id).not.toBe(id);
});

test("someone back at a new address is in with two taps, with their points and choices", async ({
  box,
  phone,
  playerOf,
}) => {
  const host = await box.player("Meera");
  const before = await phone({ name: "Rakesh Chachu" });
  const rakesh = await playerOf(before);
  await startGame(rakesh, host);
  await host.sendInGame("resign");
  await expect(status(before)).toContainText("wins!");
  await changeSetting(before, "Mark goats in danger");
  await changeSetting(before, "Sounds");
  await tap(before, "Menu", "हिन्दी");
  await expect
    .poll(async () => (await me(before)).settings)
    .toEqual({ helper: "true", muted: "true", language: "hi" });
  await rakesh.send({ type: "stand" });
  await before.close();
  await host.until(({ players }) => players.every(({ id, present }) => present === (id === host.id)));

  const page = await phone({ path: `${box.api}/` });
  await tap(page, "Rakesh Chachu", "Yes, that is me", "मेन्यू");
  await expect(page.getByRole("switch", { checked: true })).toHaveText(["ख़तरे वाली बकरियाँ दिखाएँ"]);
  await tap(page, "English", "Close");
  await expectPoints(page, { "Rakesh Chachu": 20 });
});

test("a player's seat goes to a new phone only when another says yes, even over a sheet", async ({
  duel,
  phone,
}) => {
  const { page, ravi } = await duel("bakri", ["c1"]);
  ravi.drop();
  await expect(seatOf(page, "bagh")).toContainText("Away");
  await tap(page, "Rules");

  const fresh = await phone();
  await typeName(fresh, "ravi");
  await tap(fresh, "No, I am another Ravi");
  await expect(fresh.locator(".problem")).toContainText("Add a letter or a nickname");
  await tap(fresh, "Come in", "Yes, that is me");
  await expect(fresh.getByText("Ask anyone in the room")).toBeVisible();
  await fresh.reload();
  await expect(fresh.getByText("Ask anyone in the room")).toBeVisible();
  await expect(dialog(page)).toContainText("Is Ravi on a new phone?");
  await tap(page, "Yes", "Close");
  await tapMove(fresh, "a5-b4");
  await myTurn(page);
  await expect(dialog(fresh), "the way in is not taken for a Back").toHaveCount(0);
});

test("someone confirms their own new phone on the earlier one", async ({ phone, playerOf }) => {
  const earlier = await phone({ name: "Asha" });
  const asha = await playerOf(earlier);
  const fresh = await phone();
  await tap(fresh, "Asha", "Yes, that is me");
  await expect(earlier.getByText("Is that you on a new phone, Asha?")).toBeVisible();
  await tap(earlier, "Yes");
  await expect(status(fresh)).toContainText("The board is free");
  expect((await playerOf(fresh)).id).toBe(asha.id);
  expect((await asha.snapshot()).newPhones ?? [], "she is not asked again").toEqual([]);
});

test.describe("with little time to answer", () => {
  test.use({ boxOptions: { times: { ...patient, claim: 3 } } });

  test("a claim that is unanswered or refused says so", async ({ box, phone }) => {
    await box.player("Ravi");
    const meera = await box.player("Meera");
    const page = await phone();
    await tap(page, "Ravi", "Yes, that is me");
    await expect(page.getByText("Nobody answered")).toBeVisible();
    const refusing = meera
      .until(({ claims }) => claims.length)
      .then(({ claims }) => meera.send({ type: "answerClaim", claim: claims[0]?.id, accept: false }));
    await tap(page, "Ask again");
    await refusing;
    await expect(page.getByText("said that this is not you")).toBeVisible();
    await tap(page, "Back");
    await typeName(page, "Kabir");
    await expectPoints(page, { Kabir: 0, Ravi: 0 });
  });
});

test("a name that was given elsewhere and is taken here is asked about", async ({ box, phone }) => {
  await box.player("Meera");
  const ravi = await box.player("Ravi");
  const page = await phone({ name: "Ravi" });
  await tap(page, "No, I am another Ravi");
  await ravi.send({ type: "react", kind: "wah" });
  await tap(page, "Come in", "No, I am another Ravi");
  await typeName(page, "Ravi B");
  await expectPoints(page, { Ravi: 0, "Ravi B": 0 });
  expect((await ravi.request<{ people: unknown[] }>("/api/people")).people).toHaveLength(3);
});

test("the earlier phone is told of a new one, and undoes its claim and renaming", async ({ box, phone }) => {
  const asha = await phone({ name: "Asha" });
  await expect(status(asha)).toBeVisible();
  await asha.goto("about:blank");

  const other = await phone();
  await tap(other, "Asha", "Yes, that is me", "Menu", "Change name or face");
  await other.getByLabel("Name", { exact: true }).fill("Bandar");
  await tap(other, "Save");
  await expect(dialog(other)).toBeHidden();

  await asha.goto(box.url);
  await expect(asha.getByText("Another phone changed your name to Bandar. Was it you?")).toBeVisible();
  await tap(asha, "No, undo it");
  await expect(other.getByText("Who are you?")).toBeVisible();
  await tap(asha, "People");
  await expect(asha.locator(".person")).toHaveText([/^AshaYou · Host/]);
});

test("a phone is handed to someone new and back, and each keeps their own choices", async ({
  box,
  phone,
}) => {
  const host = await box.player("Meera");
  const page = await phone({ name: "Asha" });
  await changeSetting(page, "Mark goats in danger");
  await expect.poll(async () => (await me(page)).settings).toEqual({ helper: "true" });
  const helper = page.getByRole("switch", { name: "Mark goats in danger" });
  const present = (name: string) =>
    host.until(
      ({ players }) =>
        `${players.filter((each) => each.present).map((each) => each.name)}` === `Meera,${name}`,
    );

  await tap(page, "Menu", "Give this phone to someone else");
  await typeName(page, "Chintu");
  await present("Chintu");
  await tap(page, "Menu");
  await expect(helper).not.toBeChecked();
  await tap(page, "Give this phone to someone else");
  await expect(family(page)).toHaveText(["Asha", "Meera"]);
  await tap(page, "Asha", "Yes, that is me");
  await present("Asha");
  await tap(page, "Menu");
  await expect(helper).toBeChecked();
});

test("someone who is removed is not offered, and someone deleted stays out until they come in again", async ({
  box,
  phone,
  playerOf,
}) => {
  const [host, kabir] = [await box.player("Meera"), await box.player("Kabir")];
  await host.send({ type: "remove", player: kabir.id });
  const page = await phone({ name: "Asha" });
  const asha = await playerOf(page);
  await tap(page, "Menu");

  await box.asOwner(`rooms/${box.home}/forget`, { player: asha.id });
  await expect(family(page)).toHaveText(["Meera"]);
  await page.reload();
  await expect(family(page)).toHaveText(["Meera"]);
  expect((await host.snapshot()).players.map(({ name }) => name)).toEqual(["Meera"]);
  await typeName(page, "Asha");
  await expect(status(page)).toBeVisible();
});
