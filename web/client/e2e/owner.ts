// What the tests of the owner's page share.
import type { Page } from "@playwright/test";
import { keepPicture } from "./pictures/keep";
import { expect, expectAccessible } from "./support";

export const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name });

/** Checks a screen of the page. */
export async function inspect(page: Page, name: string) {
  await expectAccessible(page);
  const spills = () =>
    Array.from(document.querySelectorAll("html, .sheet-body")).some(
      (part) => part.scrollWidth > part.clientWidth,
    );
  expect(await page.evaluate(spills), `${name} is too wide`).toBe(false);
  await expect(page.locator("body")).not.toContainText(/owner\.\w|\{\w+\}/);
  await keepPicture(page, `owner-${name}`);
}
