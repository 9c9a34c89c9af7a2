import assert from "node:assert/strict";
import { test } from "node:test";
import { recall } from "../lib/memory";
import { closestLanguage, hasString, listNames, loadStrings, setLanguage, t } from ".";

test("an area's strings are there once loaded, in the browser's language", async () => {
  assert.equal(hasString("board.trapped"), false);
  await loadStrings("board");
  assert.equal(t("board.trapped"), "trapped");
});

test("of two quick switches the later wins, and is remembered", async () => {
  await loadStrings("board");
  await Promise.all([setLanguage("hi"), setLanguage("en")]);
  assert.equal(t("board.trapped"), "trapped");
  assert.equal(recall("language"), "en");
});

test("an area that loads during a switch arrives in the new language", async () => {
  await Promise.all([setLanguage("ne"), loadStrings("learn")]);
  assert.match(t("learn.next"), /\p{Script=Devanagari}/u);
});

test("a browser's tag finds the closest language, in its script", () => {
  const tags = ["hi", "hi-IN", "hi-Deva-IN", "hi-Latn", "HI-latn-in", "ne-NP", "en-GB", "hil", ""];
  const found = ["hi", "hi", "hi", "hi-Latn", "hi-Latn", "ne", "en", undefined, undefined];
  assert.deepEqual(tags.map(closestLanguage), found);
});

test("what is filled in stays text", () => {
  assert.equal(t("{a} beat {b}", { a: "{b} $&", b: 0 }), "{b} $& beat 0");
});

test("right-to-left names are fenced off in sentences and lists, and others are left alone", () => {
  assert.equal(t("{name} 20", { name: "عمران" }), "\u2068عمران\u2069 20");
  assert.equal(listNames(["عمران", "ثمینہ", "सीता 🐯"]), "\u2068عمران\u2069, \u2068ثمینہ\u2069, सीता 🐯");
});
