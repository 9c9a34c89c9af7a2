import assert from "node:assert/strict";
import { test } from "node:test";
import type { Standing } from "../api/protocol";
import { podium } from "./podium";

const steps = (...scores: number[]) =>
  podium(scores.map((points, i) => ({ id: `p${i}`, name: "ABCDEFG"[i], points }) as Standing)).map(
    ({ place, names }) => `${place}: ${names.join(" ")}`,
  );

test("the winner stands in the middle", () => {
  assert.deepEqual(steps(20, 15, 8, 2), ["2: B", "1: A", "3: C"]);
  assert.deepEqual(steps(20, 2), ["2: B", "1: A"]);
  assert.deepEqual(steps(), []);
});

test("equal points share a step, and leave the next one empty", () => {
  assert.deepEqual(steps(20, 20, 8, 8, 2), ["1: A B", "3: C D"]);
  assert.deepEqual(steps(20, 20, 20, 20, 20, 20, 2), ["1: A B C D +2"]);
});
