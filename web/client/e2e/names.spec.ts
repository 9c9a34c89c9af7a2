import type { Locator } from "@playwright/test";
import { expect, startGame, test } from "./support";

test.use({ boxOptions: { times: { pick: 600, move: 600 } } });

/** Where on the screen a word is drawn, inside an element. */
function leftOf(where: Locator, word: string): Promise<number> {
  return where.evaluate((element, wanted) => {
    const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      const start = texts.currentNode.textContent?.indexOf(wanted) ?? -1;
      if (start < 0) continue;
      const range = new Range();
      range.setStart(texts.currentNode, start);
      range.setEnd(texts.currentNode, start + wanted.length);
      return range.getBoundingClientRect().left;
    }
    throw new Error(`${wanted} is not there`);
  }, word);
}

test("two Urdu names keep their order in the line", async ({ box, phone }) => {
  await startGame(await box.player("Asha"), await box.player("Bina"));
  for (const name of ["عمران", "ثمینہ"]) await (await box.player(name)).send({ type: "queue" });
  const line = (await phone({ name: "Chetan" })).locator(".next");
  await expect(line).toContainText("ثمینہ");
  expect(await leftOf(line, "عمران")).toBeLessThan(await leftOf(line, "ثمینہ"));
});

test("long names on neighbouring arrows stay apart on an onlooker's phone", async ({ box, phone }) => {
  const asha = await box.player("Asha");
  await asha.send({ type: "advice", on: true });
  await startGame(asha, await box.player("Bina"));
  const screen = await phone({ name: "Chetan" });
  await expect(screen.locator("main [data-point=c3]")).toBeVisible();
  for (const [name, move] of [
    ["Mohammad Waseem Anwar", "b3"],
    ["WWWWWWWWWWWWWWWW", "c3"],
  ] as const) {
    await (await box.player(name)).sendInGame("advise", { move });
  }
  const label = (move: string) =>
    screen.locator(`[data-arrow=${move}] text`).evaluate((text: SVGTextElement) => {
      const { x, width } = text.getBBox();
      return { left: x, right: x + width };
    });
  expect((await label("b3")).right).toBeLessThan((await label("c3")).left);
});
