import { writeFile } from "node:fs/promises";
import { baghWins, expect, test, unhurried } from "./support";
import type { Engine } from "./support/engines/engine";
import { startFirefox } from "./support/engines/firefox";
import { startWebKit } from "./support/engines/webkit";

/** Presses the middle of the first element that matches, once it is there, still and uncovered. */
async function press(engine: Engine, selector: string, text = "") {
  const find = `(() => {
    const target = [...document.querySelectorAll(${JSON.stringify(selector)})]
      .find((each) => each.textContent.includes(${JSON.stringify(text)}) && !each.disabled);
    if (!target) return "";
    target.scrollIntoView({ block: "nearest" });
    const { left, top, width, height } = target.getBoundingClientRect();
    const middle = [left + width / 2, top + height / 2];
    return target.contains(document.elementFromPoint(...middle)) ? middle.join() : "";
  })()`;
  let place = "";
  const still = async () => {
    const before = place;
    place = await engine.evaluate<string>(find);
    return place !== "" && place === before;
  };
  await expect.poll(still, { message: `${selector} ${text} can be pressed`, intervals: [100] }).toBe(true);
  const [x = 0, y = 0] = place.split(",").map(Number);
  await engine.press(x, y);
}

const sees = (engine: Engine, text: string) =>
  expect.poll(() => engine.evaluate<string>("document.body.textContent")).toContain(text);

const lesson = [["c1"], ["a1", "b2"], ["a1", "c3"], ["c3"], ["c3"], ["c2", "c3"]];

/** Reads the rules, and takes the lesson to its end. */
async function learn(engine: Engine, keep: (title: string) => Promise<void>) {
  const squares = (selector: string) =>
    engine.evaluate<number>(`[...document.querySelectorAll("${selector} .board")]
      .map((board) => board.getBoundingClientRect())
      .filter(({ right, width, height }) => right <= innerWidth && Math.abs(width - height) < 1 && width > 240).length`);
  await press(engine, "button", "Rules");
  await expect.poll(() => squares(".rules"), { message: "the diagrams are square" }).toBe(4);
  await keep("rules");
  await press(engine, "summary", "Which side is easier?");
  await expect.poll(() => engine.evaluate(`document.querySelector(".rules details").open`)).toBe(true);
  await keep("questions");

  await press(engine, "button", "Try it");
  for (const [step, points] of lesson.entries()) {
    for (const point of points) await press(engine, `.lesson [data-point=${point}]`);
    if (step === 2) await keep("lesson");
    expect(await squares(".lesson")).toBe(1);
    await press(engine, ".lesson-buttons .primary", step + 1 < lesson.length ? "Next" : "play");
  }
}

for (const [name, start] of [
  ["Firefox", () => startFirefox()],
  ["WebKit", startWebKit],
] as const) {
  test(`the rules are read, the lesson taken and a game played to the end in ${name}`, async ({
    box,
  }, info) => {
    test.slow();
    const asha = await box.player("Asha");
    await asha.send({ type: "clock", seconds: 0 });
    const engine = await start(box.port);
    const keep = async (title: string) =>
      writeFile(info.outputPath(`${title}.png`), await engine.screenshot());
    try {
      await engine.open(box.url);
      await engine.evaluate(`!${unhurried}`);
      expect(await engine.evaluate("isSecureContext")).toBe(false);
      await press(engine, "button", "I am new");
      await press(engine, "input");
      await engine.type("Bina");
      await press(engine, "button", "Come in");
      await learn(engine, keep);
      await press(engine, "button.primary", "Play");
      await asha.until((room) => room.holder);
      await asha.send({ type: "queue" });
      await asha.send({ type: "pick", side: "bakri" });

      for (const [ply, move] of baghWins.entries()) {
        if (ply % 2 === 0) await asha.move(move);
        else {
          await press(engine, `[data-point=${move.slice(0, 2)}][aria-label*="can move"]`);
          await press(engine, `[data-point=${move.slice(3)}]`);
        }
        await asha.until((room) => room.game?.ply === ply + 1);
        if (ply !== 4) continue;
        await keep("playing");
        const fits = `(({ left, top, right, bottom, width, height }) =>
          left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight && Math.abs(width - height) < 1 && width > 280
        )(document.querySelector(".board").getBoundingClientRect())`;
        expect(await engine.evaluate(fits), "the board is square and in view").toBe(true);
      }
      await sees(engine, "Bina wins!");

      // A desktop with no H.264 decoder cannot play the video that keeps it awake, and says so.
      const warned = await engine.evaluate(`document.body.textContent.includes("may go dark")`);
      if (warned) await press(engine, "button", "OK");
      await press(engine, "button", "See replay");
      await sees(engine, "Better:");
      await press(engine, "button", "Picture of the result");
      await expect
        .poll(() => engine.evaluate(`document.querySelector(".keepsake")?.naturalWidth`))
        .toBe(1080);
      await keep("record");

      await engine.open(`${box.url}/tv`);
      await sees(engine, "Five goats caught");
      await keep("tv");
    } finally {
      await engine.close();
    }
  });
}
