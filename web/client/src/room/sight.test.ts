import assert from "node:assert/strict";
import { test } from "node:test";
import { aBoard, aGame, aRoom, listing, onMain, resigned, told } from "../testing/rooms";
import { mainBoard } from "./places";
import { hasReached, watched, withBoard, withChoice, withSnapshot } from "./sight";

const busy = onMain(aGame("Meera", "Kabir"));
const own = aBoard("b1", aGame("Ravi", "Asha"));
const ownResult = aBoard("b1", aGame("Ravi", "Asha", { result: resigned }), 2);
const theirs = aBoard("b2", aGame("Nani", "Mohan"));
const computer = aBoard("b3", aGame("computer", "Asha"));

test("a newcomer sees the main board, however many others there are", () => {
  assert.equal(told(undefined, busy, theirs).shown?.id, mainBoard);
});

test("a page that opens on its own side game never shows the main board first", () => {
  const listed = withSnapshot(undefined, aRoom({ ...busy, ...listing(own) }));
  assert.equal(listed.shown, undefined);
  assert.equal(withBoard(listed, own).shown?.game, own.game);
});

test("a game between people stays on the screen, a guest's too", () => {
  for (const board of [own, aBoard("b1", aGame("Ravi", "Dadi"))]) {
    const sight = told(undefined, busy, board, theirs);
    for (const wish of [mainBoard, theirs.id]) assert.equal(withChoice(sight, wish).shown?.id, "b1");
  }
});

test("one's own result outlasts its board, until one moves on", () => {
  const cleared = told(told(told(undefined, busy, own), busy, ownResult), busy);
  assert.deepEqual([cleared.shown?.phase, cleared.shown?.game], ["result", ownResult.game]);
  assert.equal(withChoice(cleared).shown?.id, mainBoard);
  assert.equal(told(cleared, { holder: "Asha" }).shown?.id, "b1", "a seat alone is no hurry");
  assert.equal(told(cleared, { phase: "picking", holder: "Meera", challenger: "Asha" }).shown?.id, mainBoard);
  assert.equal(told(cleared, busy, aBoard("b4", aGame("Asha", "Nani"))).shown?.id, "b4");
});

test("a game that ended while the phone was locked is not shown as still on", () => {
  assert.equal(told(told(undefined, busy, own), busy).shown?.id, mainBoard);
});

test("an onlooker follows a board while it lasts, and then has their own game back", () => {
  const watching = withChoice(told(undefined, busy, computer, theirs), theirs.id);
  assert.equal(watched(watching), theirs.id);
  const ended = told(watching, busy, computer, aBoard("b2", { ...theirs.game, result: resigned }));
  assert.equal(ended.shown?.id, theirs.id);
  const gone = told(ended, busy, computer);
  assert.deepEqual([gone.shown?.id, watched(gone)], [computer.id, undefined]);
});

test("a computer game that slides off the main board never leaves the screen", () => {
  const before = told(undefined, onMain(computer.game));
  const picking = aRoom({ phase: "picking", holder: "Meera", challenger: "Kabir", ...listing(computer) });
  const listed = withSnapshot(before, picking);
  assert.equal(listed.shown?.game, computer.game);
  assert.equal(withBoard(listed, computer).shown?.id, computer.id);
});

test("a phone that is handed on keeps nothing of the last person's", () => {
  const result = told(told(undefined, busy, own), busy, ownResult);
  assert.equal(told(result, { ...busy, you: "Ravi" }, ownResult).shown?.id, mainBoard);
});

test("a command has arrived once the snapshot and the board that it named have", () => {
  const sight = told(undefined, { version: 5 }, own, theirs);
  const ack = { version: 5, boardVersion: 2, saved: true };
  assert.equal(hasReached(sight, ack, own.game.id), false);
  assert.equal(hasReached(withBoard(sight, ownResult), ack, own.game.id), true);
  assert.equal(hasReached(told(sight, { version: 5 }), ack, own.game.id), true, "the board has gone");
  assert.equal(hasReached(sight, { version: 6, saved: true }), false);
});
