import assert from "node:assert/strict";
import { test } from "node:test";
import { brief } from "./brief";

test("a long name is cut between letters, never inside a flag, an emoji or a syllable", () => {
  assert.equal(brief("Rakesh Chachu"), "Rakesh Chachu");
  for (const letter of ["a", "सी", "🇳🇵", "👍🏽", "👩‍👧"]) {
    assert.equal(brief(`Sita Didi ${letter.repeat(4)}`), `Sita Didi ${letter}…`);
  }
});
