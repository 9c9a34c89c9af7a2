import { existsSync } from "node:fs";
import type { LaunchOptions } from "@playwright/test";

/** Browsers trust localhost, and would give it what a phone on plain HTTP never gets. This name they do not. */
export const boxHost = "mandli.test";

/** The whole browser, with its certificate warning and its sound. E2E_CHROMIUM names another binary. */
export function chromiumOptions(...flags: string[]): LaunchOptions {
  return launch("/usr/bin/chromium", flags);
}

/** The same engine with no browser around it, which opens pages much faster. */
export function shellOptions(): LaunchOptions {
  // Without this it would announce each voice connection by mDNS on the machine's real network.
  const noAnnouncing = "--force-webrtc-ip-handling-policy=default_public_interface_only";
  return launch("/usr/bin/chromium-headless-shell", [noAnnouncing]);
}

function launch(debianPath: string, flags: string[]): LaunchOptions {
  const executablePath = process.env.E2E_CHROMIUM ?? (existsSync(debianPath) ? debianPath : undefined);
  return {
    ...(executablePath ? { executablePath } : { channel: "chrome" }),
    args: [
      `--host-resolver-rules=MAP *.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost`,
      "--no-proxy-server",
      "--disable-gpu",
      ...flags,
    ],
  };
}
