import type { Page } from "@playwright/test";

/** With E2E_PICTURES set to a folder, a test leaves a picture of the page there. */
export async function keepPicture(page: Page, name: string): Promise<void> {
  if (process.env.E2E_PICTURES) await page.screenshot({ path: `${process.env.E2E_PICTURES}/${name}.png` });
}
