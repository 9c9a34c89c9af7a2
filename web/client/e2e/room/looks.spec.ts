// Takes one phone through every state, and looks at each on every size of screen.
// E2E_PICTURES=DIR keeps a picture of each.
import type { Page } from "@playwright/test";
import { allPlaced, bakriWins, expect, expectAccessible, playMoves, test } from "../support";
import { dialog, point } from "./page";

type Screen = readonly [width: number, height: number];

const small: Screen = [320, 568];
const usual: Screen = [390, 780];
const sideways: Screen = [568, 320];
/** An iPhone SE, less Safari's bars. */
const short: Screen = [375, 500];
const screens: Screen[] = [short, usual, [430, 932], sideways, [844, 390], [768, 1024], [1024, 768], small];

/** Runs in the page, and lists what is wrong with its layout. */
function faults(largeText: boolean): string[] {
  const found: string[] = [];
  const root = document.documentElement;
  const sheet = document.querySelector(".sheet-body");
  const name = (element: Element) => `${element.className} "${element.textContent}"`;
  for (const area of [root, sheet, document.querySelector(".tally")])
    if (area && area.scrollWidth > area.clientWidth) found.push(`${area.className} scrolls sideways`);

  if (largeText && Number.parseFloat(getComputedStyle(root).fontSize) < 32)
    found.push("the text did not grow");

  const board = document.querySelector("main .board")?.getBoundingClientRect();
  if (board) {
    if (root.scrollHeight > root.clientHeight) {
      const below = Array.from(document.querySelectorAll("body *"))
        .filter((part) => part.getBoundingClientRect().bottom > root.clientHeight)
        .map((part) => part.getAttribute("class"));
      found.push(`scrolls by ${root.scrollHeight - root.clientHeight} px, to ${below.join(", ")}`);
    }
    // At 244 px its points are 44 px apart.
    const cramped = largeText || (root.clientHeight < 1.4 * root.clientWidth && root.clientWidth < 400);
    if (board.width < (cramped ? 244 : Math.min(root.clientWidth, root.clientHeight) * 0.72))
      found.push(`the board is only ${board.width} px`);
  }
  for (const part of document.querySelectorAll("main .board, .dial, .status h2")) {
    const { top, bottom } = part.getBoundingClientRect();
    if (top < 0 || bottom > root.clientHeight) found.push(`${name(part)} is out of view`);
  }
  const rows = Array.from(document.querySelectorAll("main.room > *:not(.strips), .stage-square"));
  for (const [i, a] of rows.entries()) {
    for (const b of rows.slice(i + 1).filter((other) => !a.contains(other))) {
      const [p, q] = [a.getBoundingClientRect(), b.getBoundingClientRect()];
      const overlap = Math.min(p.right - q.left, q.right - p.left, p.bottom - q.top, q.bottom - p.top);
      if (overlap > 1) found.push(`${a.className} overlaps ${b.className}`);
    }
  }
  for (const target of document.querySelectorAll<HTMLElement>("button, a, input")) {
    if (!target.offsetParent) continue;
    if (Math.min(target.offsetWidth, target.offsetHeight) < 44) found.push(`${name(target)} is under 44 px`);
    if (target.tagName === "BUTTON" && target.scrollWidth > target.offsetWidth + 1)
      found.push(`${name(target)} overflows`);
  }
  return found;
}

const expectSoftly = expect.configure({ soft: true, timeout: 5000 });

async function look(page: Page, state: string): Promise<void> {
  const browser = await page.context().newCDPSession(page);
  const language = await page.locator("html").getAttribute("lang");
  async function check([width, height]: Screen, largeText = false) {
    const what = `${state}-${language}-${width}x${height}${largeText ? "-large-text" : ""}`;
    // Scripts hear of a new text size only when the screen's size changes too.
    await browser.send("Page.setFontSizes", { fontSizes: { standard: largeText ? 32 : 16 } });
    await page.setViewportSize({ width, height });
    // The board takes its size a frame after its place does.
    await page.evaluate(
      () => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))),
    );
    await expectSoftly.poll(() => page.evaluate(faults, largeText), what).toEqual([]);
    const pictures = process.env.E2E_PICTURES;
    if (pictures) await page.screenshot({ path: `${pictures}/${what}.png` });
  }
  await page.evaluate(() => document.fonts.ready);
  const inSheet = (await dialog(page).count()) > 0;
  for (const screen of inSheet ? [small] : [usual, small, sideways]) await check(screen, true);
  for (const screen of inSheet ? [sideways, small] : screens) await check(screen);
  await expectAccessible(page);
}

// Long enough to look at, and still two figures on the clock.
test.use({ boxOptions: { tls: true, times: { pick: 99, hold: 99, result: 1 } } });

for (const locale of ["en-IN", "hi-IN"]) {
  test(`every state fits every screen and passes axe, in ${locale}`, async ({ box, phone, playerOf }) => {
    test.setTimeout(400_000);
    const page = await phone({ locale, reducedMotion: "reduce" });
    const shown = (selector: string) => expect(page.locator(selector).first()).toBeVisible();
    await shown(".text-form");
    await look(page, "joining");
    await page.getByRole("textbox").fill(locale === "en-IN" ? "Asha" : "आशा");
    await page.keyboard.press("Enter");
    await shown(".overlay .card");
    await look(page, "waiting");

    const asha = await playerOf(page);
    await asha.send({ type: "clock", seconds: 0 });
    const ravi = await box.player("Venkatanarasimha Rajuvar");
    const crowd = [];
    for (const name of [
      "श्रीमती राजलक्ष्मी देवी",
      "Meera",
      "Kabir",
      "WWWWWWWWWWWWWWWWWWWWWWWW",
      "दादी",
      "Chintu",
    ]) {
      crowd.push(await box.player(name));
    }
    await ravi.send({ type: "queue" });
    await asha.send({ type: "queue" });
    await shown(".pick");
    await look(page, "picking");
    await asha.send({ type: "pick", side: "bakri" });

    for (const person of crowd) await person.send({ type: "queue" });
    await playMoves(asha, ravi, allPlaced.slice(0, 20));
    await shown('[data-piece="e4"]');
    await look(page, "placing");
    await playMoves(asha, ravi, allPlaced.slice(20));
    await shown(".mark-way");
    await point(page, "b3").tap();
    await look(page, "moving");
    await ravi.sendInGame("offerDraw");
    await shown('.prompt [aria-disabled="false"]');
    await look(page, "offer");
    await asha.send({ type: "mode", mode: "door" });
    await shown(".strips button");
    await look(page, "door-offer");
    await asha.sendInGame("declineDraw");
    await page.locator(".cheer-opener").tap();
    await look(page, "door-cheering");
    await asha.send({ type: "mode", mode: "saath" });
    await expect(page.locator(".strips button")).toHaveCount(0);
    await look(page, "cheering");
    await page.reload(); // The reactions may have closed by themselves, or not.
    await asha.move("b3-c3");
    ravi.drop();
    await shown(".seat.away");
    await look(page, "held");
    await ravi.reconnect();
    for (const player of [ravi, asha]) await player.sendInGame("pause");
    await shown(".overlay.dimmed");
    await look(page, "paused");
    await asha.sendInGame("resume");

    const header = page.locator(".header button");
    for (const [state, ...steps] of [
      ["invite", header.nth(1)],
      ["people", header.nth(2)],
      ["menu", header.nth(3)],
      ["computer", header.nth(3), page.locator(".row").nth(2)],
      ["host", header.nth(3), page.locator(".row").nth(3)],
    ] as const) {
      for (const step of steps) await step.tap();
      await look(page, state);
      await page.keyboard.press("Escape");
    }

    for (const person of crowd) await person.send({ type: "unqueue" });
    await asha.sendInGame("resign");
    await shown(".status.ended");
    await look(page, "resigned");

    const [meera] = crowd;
    if (!meera) throw new Error("no crowd");
    await meera.send({ type: "queue" });
    await meera.until(({ phase }) => phase === "picking");
    await meera.send({ type: "pick", side: "bakri" });
    await playMoves(meera, ravi, bakriWins.slice(0, -1));
    await shown('[data-piece="e3"]');
    await crowd[1]?.sendInGame("advise", { move: "e4" });
    await crowd[1]?.send({ type: "react", kind: "shabash" });
    await look(page, "watching");
    await asha.send({ type: "mode", mode: "door" });
    await meera.move("e4");
    await shown(".status.ended");
    await shown(".strips button");
    await look(page, "trapped");

    await page.locator(".voice-more").tap();
    await shown(".voice-switch");
    await look(page, "voice-options");
    await page.keyboard.press("Escape");
    await page.locator(".voice-row .button").nth(1).tap();
    await shown(".voice-steps");
    await look(page, "voice-setup");
  });
}
