import {
  type BrowserContext,
  type BrowserContextOptions,
  test as base,
  expect,
  type Page,
} from "@playwright/test";
import { Box, type BoxOptions } from "./box";
import { unhurried } from "./fingers";
import { Player } from "./player";
import { watchProblems } from "./problems";

export const phoneSizes = {
  small: { width: 320, height: 568 },
  usual: { width: 360, height: 740 },
  large: { width: 430, height: 932 },
};

export interface ScreenOptions extends BrowserContextOptions {
  /** A path on the box, or a whole address. */
  path?: string;
  /** Runs before the page is opened: the place for init scripts and routes. */
  prepare?: (page: Page) => Promise<unknown>;
}

export interface PhoneOptions extends ScreenOptions {
  /** Joins under this name, with no prompt. */
  name?: string;
  size?: keyof typeof phoneSizes;
}

interface Fixtures {
  boxOptions: BoxOptions;
  box: Box;
  /** Opens a browser of its own, with no cookies. The test fails on any problem that it meets. */
  open: (options: ScreenOptions & { path: string }) => Promise<Page>;
  phone: (options?: PhoneOptions) => Promise<Page>;
  tv: (options?: ScreenOptions) => Promise<Page>;
  /** Acts through the API as the person who has joined on a page. */
  playerOf: (page: Page) => Promise<Player>;
}

export const test = base.extend<Fixtures>({
  boxOptions: [{}, { option: true }],

  box: async ({ boxOptions }, use, info) => {
    const box = await Box.create(boxOptions);
    try {
      await box.start();
      await use(box);
    } finally {
      await box.dispose();
    }
    if (info.status !== info.expectedStatus)
      await info.attach("box log", { body: box.log().replace(/^[█▀▄ ]+\n/gm, "") });
    expect(box.log()).not.toMatch(/^(panic|fatal error): /m);
  },

  open: async ({ browser, box }, use) => {
    const opened: { context: BrowserContext; problems: () => string[] }[] = [];
    await use(async ({ path, prepare, ...options }) => {
      const context = await browser.newContext({ baseURL: box.url, locale: "en-IN", ...options });
      opened.push({ context, problems: watchProblems(context, [box.port, box.tlsPort]) });
      await context.addInitScript(unhurried);
      const page = await context.newPage();
      await prepare?.(page);
      await page.goto(path);
      return page;
    });
    const problems = opened.flatMap((each) => each.problems());
    await Promise.all(opened.map(({ context }) => context.close()));
    expect(problems, "problems in the browser").toEqual([]);
  },

  phone: async ({ open, box }, use) => {
    await use(({ name, size = "usual", path = "/", prepare, ...options } = {}) =>
      open({
        viewport: phoneSizes[size],
        isMobile: true,
        hasTouch: true,
        // Animations cost a machine with no GPU a sixth of its time, and each tap waits for them to end.
        reducedMotion: "reduce",
        ...options,
        path,
        prepare: async (page) => {
          if (name) await giveName(page, box, name, new URL(path, box.url).origin);
          await prepare?.(page);
        },
      }),
    );
  },

  tv: async ({ open }, use) => {
    await use(({ path = "/tv", ...options } = {}) =>
      open({ viewport: { width: 1280, height: 720 }, ...options, path }),
    );
  },

  playerOf: async ({ box }, use) => {
    await use((page) =>
      Player.behind(page.context(), box.api, page.url().match(/\/r\/(\w+)/)?.[1] ?? box.home),
    );
  },
});

async function giveName(page: Page, box: Box, name: string, origin: string): Promise<void> {
  const answer = await fetch(`${box.api}/api/me`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ name }),
  });
  const [, key, value] = answer.headers.getSetCookie()[0]?.match(/^([^=]+)=([^;]*)/) ?? [];
  if (!key || !value) throw new Error(`no cookie for ${name}: ${answer.status} ${await answer.text()}`);
  const domain = new URL(origin).hostname;
  await page.context().addCookies([{ name: key, value, domain, path: "/", httpOnly: true, sameSite: "Lax" }]);
}
