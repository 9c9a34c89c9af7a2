import { defineConfig } from "@playwright/test";
import { shellOptions } from "./e2e/support/chromium";

export default defineConfig({
  testDir: "e2e",
  globalSetup: "./e2e/support/build.ts",
  // Each test has a box of its own, and most of them wait on its real clocks: more workers than cores.
  fullyParallel: true,
  workers: Number(process.env.E2E_WORKERS ?? 4),
  timeout: 120_000,
  expect: { timeout: 20_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  use: { launchOptions: shellOptions(), screenshot: "only-on-failure", actionTimeout: 30_000 },
});
