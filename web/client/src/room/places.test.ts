import assert from "node:assert/strict";
import { test } from "node:test";
import type { Snapshot } from "../api/protocol";
import { aBoard, aGame, aRoom, listing, onMain, resigned } from "../testing/rooms";
import { seatAwaits, wayToPlay } from "./places";

const playing = onMain(aGame("Meera", "Kabir"));
const ended = onMain(aGame("Meera", "Kabir", { result: resigned }));
const raviPlays = listing(aBoard("b1", aGame("Ravi", "Nani")));

test("the big button takes the way that gets a game soonest", () => {
  const cases: [string, Partial<Snapshot>, string][] = [
    ["a free board", {}, "queue"],
    ["someone seated", { holder: "Meera", asks: [{ from: "Ravi" }] }, "queue"],
    ["someone asking", { asks: [{ from: "Ravi" }] }, "playNow"],
    ["an invitation to another", { asks: [{ from: "Ravi", to: "Meera" }] }, "queue"],
    ["a game on", playing, "playNow"],
    ["a winner with nobody to play", ended, "queue"],
    ["a winner with someone to play", { ...ended, queue: ["Ravi"] }, "playNow"],
    ["a line that is all at side boards", { ...ended, queue: ["Ravi"], ...raviPlays }, "queue"],
  ];
  for (const [what, room, way] of cases) assert.equal(wayToPlay(aRoom(room)), way, what);
});

test("the main board waits only for someone who could sit down", () => {
  const awaits = (room: Partial<Snapshot>) => seatAwaits(aRoom(room), "Asha");
  assert.equal(awaits({ holder: "Meera", queue: ["Asha"] }), true);
  assert.equal(awaits({ ...ended, queue: ["Ravi", "Asha"], ...raviPlays }), true);
  assert.equal(awaits({ ...ended, queue: ["Ravi", "Asha"] }), false);
  assert.equal(awaits({ ...playing, queue: ["Asha"] }), false);
  assert.equal(awaits({ holder: "Meera" }), false);
  assert.equal(awaits({ queue: ["Asha"] }), false);
});
