import assert from "node:assert/strict";
import { before, test } from "node:test";
import { loadStrings } from "../i18n";
import { aBoard, aGame, hereOf, onMain, resigned, told } from "../testing/rooms";
import { stakes } from "./stakes";

before(() => loadStrings("room"));

const at = (...scene: Parameters<typeof told>) => stakes(hereOf(told(...scene)));

test("watching, a finished game and one against the computer cost nothing to leave", () => {
  assert.equal(at(undefined, onMain(aGame("Ravi", "Meera"))), undefined);
  assert.equal(at(undefined, onMain(aGame("Ravi", "Asha", { result: resigned }))), undefined);
  assert.equal(at(undefined, {}, aBoard("b1", aGame("computer", "Asha"))), undefined);
});

test("the question says whose game and whose place would go", () => {
  const own = at(undefined, onMain(aGame("Ravi", "Asha")));
  assert.deepEqual(
    [own?.game, own?.words],
    ["Ravi v Asha", "You are playing with Ravi. If you go, you lose that game."],
  );
  assert.equal(
    at(undefined, { queue: ["Asha"] }, aBoard("b1", aGame("Dadi", "Meera")))?.words,
    "Dadi is playing with Meera on this phone, and loses that game if you go. You lose your turn at the main board.",
  );
});

test("a question about a place in line does not stand for the seat that it became", () => {
  const inLine = at(undefined, { queue: ["Asha"] });
  assert.equal(at(undefined, { queue: ["Ravi", "Asha"] })?.key, inLine?.key);
  assert.notEqual(at(undefined, { phase: "picking", holder: "Asha", challenger: "Ravi" })?.key, inLine?.key);
});
