import assert from "node:assert/strict";
import { test } from "node:test";
import { namesakeOf, spareFace } from "./choosing";

const withFaces = (...faces: number[]) => faces.map((face) => ({ id: `p${face}`, name: "", face }));

test("a newcomer is offered a face that nobody has, or else one of the rarest", () => {
  assert.deepEqual(
    [0, 0.99].map((random) => spareFace(withFaces(1, 3), 4, random)),
    [2, 4],
  );
  assert.equal(spareFace(withFaces(1, 1, 2, 3, 3), 3), 2);
});

test("a namesake is found whatever the case and spacing, but not by half a name", () => {
  const people = [{ id: "r", name: "Rakesh Chachu" }];
  assert.equal(namesakeOf(" rakesh  CHACHU ", people)?.id, "r");
  assert.equal(namesakeOf("Rakesh", people), undefined);
});
