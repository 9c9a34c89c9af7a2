import assert from "node:assert/strict";
import { test } from "node:test";
import { overtaken, repeats, type Tap } from "./rule";

const tap = (down: number, control: string, x = 100, kind?: string): Tap => ({
  x,
  y: 100,
  down,
  up: down + 80,
  control,
  kind,
});

test("the second half of a double tap is a repeat, on the same control or whatever took its place", () => {
  const first = tap(0, "strike");
  assert.equal(repeats(first, undefined), false);
  assert.equal(repeats(tap(250, "strike", 300), first), true);
  assert.equal(repeats(tap(650, "unstrike", 130), first), true);
  assert.equal(repeats(tap(700, "strike"), first), false);
  assert.equal(repeats(tap(250, "close", 150), first), false);
});

test("a long press is followed by as long a wait as a short one", () => {
  assert.equal(repeats(tap(1200, "strike"), { ...tap(0, "strike"), up: 1000 }), true);
});

test("a replay can be stepped through at any speed, but its opener's second tap takes no step", () => {
  assert.equal(repeats(tap(100, "next", 100, "each"), tap(0, "next", 100, "each")), false);
  assert.equal(repeats(tap(250, "next", 100, "each"), tap(0, "row")), true);
});

test("a tiger and then its target is two taps, and the tiger twice is one", () => {
  const tiger = tap(0, "a1", 100, "board");
  assert.equal(repeats(tap(120, "b1", 130, "board"), tiger), false);
  assert.equal(repeats(tap(250, "a1", 130, "board"), tiger), true);
  assert.equal(repeats(tap(250, "b1", 108, "board"), tiger), true);
});

test("a change takes only the taps on its own place that began before it could be seen", () => {
  const changes = [{ area: { left: 50, top: 50, right: 150, bottom: 150 }, until: 500 }];
  assert.equal(overtaken(tap(499, "accept"), changes), true);
  assert.equal(overtaken({ ...tap(-100, "accept"), up: 900 }, changes), true);
  assert.equal(overtaken(tap(500, "accept"), changes), false);
  assert.equal(overtaken(tap(100, "menu", 200), changes), false);
});
