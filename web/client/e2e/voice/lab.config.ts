// For internal/testing/lab/voice, which starts the box and runs this inside a phone's network namespace.
import { defineConfig } from "@playwright/test";
import { chromiumOptions } from "../support/chromium";
import { fakeMicrophone } from "./sound";

export default defineConfig({
  testMatch: "network.lab.ts",
  outputDir: process.env.LAB_OUTPUT,
  timeout: 300_000,
  expect: { timeout: 30_000 },
  reporter: "list",
  use: {
    // Names are resolved for real here, so the usual flags are replaced.
    launchOptions: { ...chromiumOptions(), args: ["--no-proxy-server", "--disable-gpu", ...fakeMicrophone] },
    baseURL: process.env.LAB_BOX,
    locale: "en-IN",
  },
});
