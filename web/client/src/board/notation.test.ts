import assert from "node:assert/strict";
import { test } from "node:test";
import { locate, parseMove, parsePosition, pointAt, points, preview, startPosition } from "./notation";

test("points and their places agree, and nothing lies off the board", () => {
  assert.deepEqual(locate("a5"), { x: 0, y: 0 });
  assert.deepEqual(locate("e1"), { x: 4, y: 4 });
  for (const point of points) assert.equal(pointAt(locate(point).x, locate(point).y), point);
  assert.equal(pointAt(5, 0), undefined);
  assert.equal(pointAt(-1, 1), undefined);
});

test("a position is read from the top row down", () => {
  assert.deepEqual(parsePosition("T..../...../...../...../....G t 17 2"), {
    pieces: { a5: "bagh", e1: "bakri" },
    turn: "bagh",
    inHand: 17,
    captured: 2,
  });
});

test("a move is a placement, a step or a jump, and a pass is none", () => {
  assert.deepEqual(parseMove("c3"), { text: "c3", to: "c3" });
  assert.deepEqual(parseMove("a1-b2"), { text: "a1-b2", from: "a1", to: "b2", over: undefined });
  assert.equal(parseMove("a1xc3")?.over, "b2");
  assert.equal(parseMove("pass"), undefined);
});

test("a preview counts the goats in hand and the captures", () => {
  const placed = preview(startPosition, "b1");
  assert.equal(placed, "T...T/...../...../...../TG..T t 19 0");
  assert.equal(preview(placed, "a1xc1"), "T...T/...../...../...../..T.T g 19 1");
  assert.equal(preview(placed, "pass"), placed);
});
