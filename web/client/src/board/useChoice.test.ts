import assert from "node:assert/strict";
import { test } from "node:test";
import { act } from "preact/test-utils";
import { mount } from "../testing/hook";
import { parseMoves } from "./notation";
import { type Attempt, useChoice } from "./useChoice";

/** Tigers on a1 and e1 that can move, and a trapped one on a5. */
function board(confirm = false) {
  const told: (string | Attempt)[] = [];
  const isOwn = (point: string) => ["a1", "e1", "a5"].includes(point);
  const options = {
    scope: "first",
    legal: parseMoves(["a1-a2", "a1xc1", "e1-e2"]),
    confirm,
    isOwn,
    isEmpty: (point: string) => !isOwn(point),
    onMove: (move: string) => told.push(move),
    onRefuse: (attempt: Attempt) => told.push(attempt),
  };
  const choice = mount(() => useChoice(options));
  const tap = (...points: string[]) => {
    for (const point of points) act(() => choice.value.tap(point));
  };
  return { told, options, choice, tap };
}

test("the tiger tapped last is the one that moves", () => {
  const { told, tap } = board();
  tap("e1", "a1", "c1");
  assert.deepEqual(told, ["a1xc1"]);
});

test("a wrong target is refused and keeps the tiger in hand, and a trapped tiger is refused as itself", () => {
  const { told, tap } = board();
  tap("a1", "d4", "a2", "e1", "a5");
  assert.deepEqual(told, [{ from: "a1", to: "d4" }, "a1-a2", { from: undefined, to: "a5" }]);
});

test("with confirming on, only the same target twice makes a move", () => {
  const { told, tap } = board(true);
  tap("a1", "a2", "c1");
  assert.deepEqual(told, []);
  tap("c1");
  assert.deepEqual(told, ["a1xc1"]);
});

test("a new position puts the tiger down", () => {
  const { options, choice, tap } = board();
  tap("a1");
  assert.equal(choice.value.selected, "a1");
  options.scope = "second";
  choice.redraw();
  assert.equal(choice.value.selected, undefined);
});
