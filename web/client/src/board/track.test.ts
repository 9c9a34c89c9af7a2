import assert from "node:assert/strict";
import { test } from "node:test";
import { parsePosition, preview, startPosition } from "./notation";
import { type Piece, track } from "./track";

const after = (...moves: string[]) => moves.reduce(preview, startPosition);
const through = (...positions: string[]) =>
  positions.reduce<Piece[] | undefined>((pieces, next) => track(pieces, parsePosition(next)), undefined) ??
  [];
const at = (pieces: Piece[], point: string) => pieces.find((piece) => piece.at === point);

test("pieces that are there from the start do not drop in", () => {
  assert.equal(at(through(after("b1")), "b1")?.did, undefined);
  assert.equal(at(through(after(), after("b1")), "b1")?.did, "dropped");
});

test("a tiger that jumps is the same tiger, and its goat fades for one position", () => {
  const [placed, jumped] = [after("b1"), after("b1", "a1xc1")];
  const pieces = through(placed, jumped);
  assert.deepEqual(at(pieces, "c1"), { ...at(through(placed), "a1"), at: "c1", did: "leapt" });
  assert.equal(at(pieces, "b1")?.did, "gone");
  assert.equal(at(through(placed, jumped, jumped), "b1"), undefined);
});

test("after missed moves each tiger goes to its nearest point, and no id is used twice", () => {
  const start = through(after());
  const pieces = through(after(), after("c3", "a1-a2", "c4", "e5-e4"));
  assert.equal(at(pieces, "a2")?.id, at(start, "a1")?.id);
  assert.equal(at(pieces, "e4")?.id, at(start, "e5")?.id);
  assert.equal(new Set(pieces.map((piece) => piece.id)).size, 6);
});
