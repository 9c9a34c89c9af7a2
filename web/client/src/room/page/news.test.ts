import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import type { News, NewsCode } from "../../api/protocol";
import { loadStrings, setLanguage } from "../../i18n";
import { goesWithoutSaying, wordNews } from "./news";

const news = (code: NewsCode, more: Partial<News> = {}): News => ({
  number: 1,
  code,
  player: "asha",
  other: { id: "ravi", name: "Ravi" },
  game: "g1",
  ...more,
});

test("a result says who won, why and for how much", async () => {
  await loadStrings("room", "people");
  const word = (more: Partial<News>) => wordNews(news("result", more), "Asha");
  assert.equal(
    word({ outcome: "won", reason: "absent", points: 15 }),
    "You beat Ravi! Ravi did not come back in time. Points: +15",
  );
  assert.equal(
    word({ outcome: "lost", reason: "absent" }),
    "Ravi won your game. Your phone was away too long.",
  );
  assert.equal(word({ outcome: "lost", reason: "resigned" }), "Ravi won your game. You gave up.");
  assert.equal(
    word({ outcome: "void", reason: "left", other: undefined }),
    "Your game with Someone ended too early to count.",
  );
});

test("every kind of news that the box sends has words in every language", async () => {
  const source = readFileSync("../../internal/view/person.go", "utf8");
  const codes = Array.from(source.matchAll(/NewsCode = "(\w+)"/g), ([, code]) => code as NewsCode);
  assert.ok(codes.includes("lost_place"));
  await loadStrings("room", "people");
  for (const language of ["hi", "ne", "en"] as const) {
    await setLanguage(language);
    for (const code of codes) {
      const ending = code === "result" || code === "forfeit";
      const text = wordNews(news(code, ending ? { outcome: "lost", reason: "timeouts" } : {}), "Asha");
      assert.doesNotMatch(text, /people\.|room\.|[{}]/, `${language} ${code}`);
    }
  }
});

test("only a result on the screen, or a missed call that no longer matters, goes untold", () => {
  const view = { game: "g1", queue: ["asha"] };
  assert.equal(goesWithoutSaying(news("result"), view), true);
  assert.equal(goesWithoutSaying(news("result", { game: "g0" }), view), false);
  assert.equal(goesWithoutSaying(news("result", { game: undefined }), { queue: [] }), false);
  assert.equal(goesWithoutSaying(news("forfeit"), view), false);
  assert.equal(goesWithoutSaying(news("missed_call"), view), false);
  assert.equal(goesWithoutSaying(news("missed_call"), { queue: [] }), true);
});
