import assert from "node:assert/strict";
import { test } from "node:test";
import { patched } from "./patch";

test("a patch changes, adds and removes", () => {
  const before = { title: { code: "a", with: { name: { text: "Asha" } } }, news: { code: "b" }, rest: 2 };
  const patch = { title: { code: "c", with: null }, news: null, lobby: {}, rest: 0 };
  assert.deepEqual(patched(before, patch), { title: { code: "c" }, lobby: {}, rest: 0 });
  assert.equal(before.title.code, "a");
});

test("a list is patched by index or replaced, and what is untouched stays the same object", () => {
  const small = [{ id: "a" }, { id: "b", lit: true }];
  const after = patched(small, { 1: { lit: null } }) as unknown[];
  assert.deepEqual(after, [{ id: "a" }, { id: "b" }]);
  assert.equal(after[0], small[0]);
  assert.deepEqual(patched(small, [{ id: "c" }]), [{ id: "c" }]);
});
