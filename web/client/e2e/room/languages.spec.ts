import { expect } from "../support";
import { point, status, tap } from "./page";
import { test } from "./scenes";

test("a phone follows its browser's language, and remembers the switch on the first screen", async ({
  phone,
}) => {
  const page = await phone({ locale: "ne-NP" });
  await expect(page.getByLabel("तपाईंको नाम के हो?")).toBeVisible();
  await tap(page, "भित्र आउनुहोस्");
  await expect(page.locator(".problem")).toHaveText("पहिले नाम लेख्नुहोस्।");
  await tap(page, "हिन्दी");
  await expect(page.locator(".problem")).toHaveText("पहले नाम लिखें।");
  await page.reload();
  await expect(page.locator("html")).toHaveAttribute("lang", "hi");
  await expect(page).toHaveTitle("बाघ बकरी");

  const other = await phone({ locale: "fr-FR" });
  await expect(other.getByLabel("What is your name?")).toBeVisible();
});

test("the first screen offers four languages on one line of a small phone, and Hinglish needs no font", async ({
  phone,
}) => {
  const fonts: string[] = [];
  const page = await phone({
    locale: "hi-Latn-IN",
    size: "small",
    prepare: async (page) =>
      page.on("request", (request) => request.resourceType() === "font" && fonts.push(request.url())),
  });
  await expect(page.getByLabel("Aapka naam?")).toBeVisible();
  await expect(page.locator("html")).toHaveAttribute("lang", "hi-Latn");
  const choices = page.getByRole("group", { name: "Bhasha" }).getByRole("button");
  await expect(choices).toHaveText(["English", "हिन्दी", "Hinglish", "नेपाली"]);
  const tops = await choices.evaluateAll((all) => all.map((each) => each.getBoundingClientRect().top));
  expect(new Set(tops).size).toBe(1);

  await page.getByLabel("Aapka naam?").fill("Asha");
  await tap(page, "Andar aao", "Khelo");
  await expect(status(page)).toContainText("Aapki seat pakki");
  expect(fonts).toEqual([]);
});

test("a game is told in Hindi, refusals too", async ({ duel }) => {
  const { page } = await duel("bakri", ["c1", "a5-b5"], { locale: "hi-IN" });
  await expect(status(page)).toContainText("आपकी बारी (बकरी)");
  await point(page, "c1").tap();
  await expect(page.locator(".status-refusal")).toHaveText("बकरियाँ तभी चलती हैं जब सभी 20 रख दी जाएँ।");
  await tap(page, "मेन्यू", "English", "Close");
  await expect(status(page)).toContainText("Your turn, Bakri!");
});
