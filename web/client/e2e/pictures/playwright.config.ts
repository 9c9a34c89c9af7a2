// For scripts/pictures. These are not tests, though they borrow the tests' box and browsers.
import { defineConfig } from "@playwright/test";
import tests from "../../playwright.config";

export default defineConfig(tests, {
  testDir: ".",
  outputDir: "../../test-results",
  globalSetup: "../support/build.ts",
  timeout: 600_000,
  workers: 2,
  projects: [
    { name: "states", testMatch: "states.ts" },
    { name: "docs", testMatch: ["docs.ts", "install.ts"] },
  ],
});
