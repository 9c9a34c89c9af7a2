import assert from "node:assert/strict";
import { test } from "node:test";
import { locale } from "./locale";

test("dates have Latin digits, and in Hinglish Latin letters", () => {
  const day = (language: string) =>
    new Date(2026, 0, 26).toLocaleDateString(locale(language), { day: "numeric", month: "long" });
  assert.equal(day("hi"), "26 जनवरी");
  assert.equal(day("hi-Latn"), "26 January");
});

test("a browser that only numbers a language's months is asked for English", ({ mock }) => {
  mock.method(Date.prototype, "toLocaleDateString", () => "M12");
  assert.equal(locale("ne"), "en-IN");
});
