import assert from "node:assert/strict";
import { type TestContext, test } from "node:test";
import { act } from "preact/test-utils";
import { mount } from "../testing/hook";
import { useSeconds } from "./clock";

/** Returns the function that lets time pass. */
function stopTime({ mock }: TestContext) {
  mock.timers.enable({ apis: ["setTimeout", "Date"] });
  mock.method(performance, "now", () => Date.now());
  return (ms: number) => void act(() => mock.timers.tick(ms));
}

test("a running clock counts from its arrival, rounds up, and stops at zero", (t) => {
  const wait = stopTime(t);
  wait(1000);
  const seconds = mount(() => useSeconds({ leftMs: 3500, totalMs: 25_000, running: true, at: 0 }));
  const seen = [seconds.value];
  for (const ms of [400, 200, 1000, 1000, 60_000]) {
    wait(ms);
    seen.push(seconds.value);
  }
  assert.deepEqual(seen, [3, 3, 2, 1, 0, 0]);
});

test("a stopped clock stands still, and no clock has no seconds", (t) => {
  stopTime(t)(9000);
  assert.equal(mount(() => useSeconds({ leftMs: 3500, totalMs: 25_000, running: false, at: 0 })).value, 4);
  assert.equal(mount(() => useSeconds(null)).value, undefined);
});
