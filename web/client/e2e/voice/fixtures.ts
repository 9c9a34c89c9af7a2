import type { Page } from "@playwright/test";
import { test as base, boxHost, type Player } from "../support";
import { probe } from "./sound";
import { strip, talking, tap } from "./steps";

interface Fixtures {
  /** The host, who has no browser and has put the home room in Duur mode. */
  host: Player;
  /** Someone who is past the warning already, and hums a tone. */
  talker: (name: string, hertz: number, options?: { gain?: number; code?: string }) => Promise<Page>;
}

export const test = base.extend<Fixtures>({
  boxOptions: { tls: true },

  host: async ({ box }, use) => {
    const host = await box.player("Dadi");
    await host.send({ type: "mode", mode: "door" });
    await use(host);
  },

  talker: async ({ box, phone }, use) => {
    await use(async (name, hertz, { gain, code = box.home } = {}) => {
      const path = `https://${boxHost}:${box.tlsPort}/r/${code}`;
      const prepare = (page: Page) => probe(page, { hertz, gain });
      const page = await phone({ name, path, prepare, ignoreHTTPSErrors: true, reducedMotion: "reduce" });
      await tap(strip(page), "Talk");
      await talking(page);
      return page;
    });
  },
});
