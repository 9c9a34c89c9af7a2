import { existsSync } from "node:fs";
import type { LaunchOptions } from "@playwright/test";

/** Browsers trust localhost, and would give it what a phone on plain HTTP never gets. This name they do not. */
export const boxHost = "mandli.test";

const debianChromium = "/usr/bin/chromium";

/** The whole browser, with its certificate warning and its sound. E2E_CHROMIUM names another binary. */
export function chromiumOptions(...flags: string[]): LaunchOptions {
  return launch([debianChromium], flags);
}

/** The same engine with no browser around it, which opens pages much faster. */
export function shellOptions(): LaunchOptions {
  // Without this it would announce each voice connection by mDNS on the machine's real network.
  const noAnnouncing = "--force-webrtc-ip-handling-policy=default_public_interface_only";
  return launch(["/usr/bin/chromium-headless-shell", debianChromium], [noAnnouncing]);
}

function launch(paths: string[], flags: string[]): LaunchOptions {
  const executablePath = process.env.E2E_CHROMIUM ?? paths.find(existsSync);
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
