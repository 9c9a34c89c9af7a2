import assert from "node:assert/strict";
import { before, test } from "node:test";
import type { Result } from "../../api/protocol";
import { loadStrings } from "../../i18n";
import { aBoard, aGame, hereOf, onMain, resigned, told } from "../../testing/rooms";
import { withChoice } from "../sight";
import type { Play } from "./usePlay";
import { lineRemark, resultLine, spokenHint, statusLine } from "./wording";

before(() => loadStrings("room"));

const still = { sent: false, confirming: false } as Play;
const busy = onMain(aGame("Meera", "Kabir"));
const own = aBoard("b1", aGame("Ravi", "Asha"));

test("a side game's turn is told, and not the main board's call", () => {
  const call = { player: "Kabir", clock: { leftMs: 1, totalMs: 1, running: true } };
  assert.equal(statusLine(hereOf(told(undefined, { call }, own)), still).title, "Your turn, Bakri!");
  const pair = told(undefined, busy, aBoard("b1", aGame("Dadi", "Asha")));
  assert.equal(statusLine(hereOf(pair), still).title, "Bakri's turn: Asha");
});

test("an idle main board names someone who wants a game", () => {
  const here = hereOf(told(undefined, { asks: [{ from: "Ravi" }] }));
  assert.equal(statusLine(here, still).title, "Ravi is waiting");
});

test("a void game has no winner, and a deletion does not blame the host", () => {
  const line = (result: Partial<Result>) => {
    const { title, detail } = resultLine(hereOf(told(undefined, {}, own)), own.game, {
      ...resigned,
      ...result,
    });
    return `${title}: ${detail}`;
  };
  assert.equal(line({ void: true }), "It does not count: Asha gave up, before 3 moves each");
  assert.equal(line({ reason: "deleted" }), "Ravi wins!: The box's owner deleted a player");
});

test("away from the main board, people are told that their place is kept", () => {
  const remark = (queue: string[]) => lineRemark(hereOf(told(undefined, { ...busy, queue }, own)));
  assert.equal(remark(["Nani", "Asha"]), "You stay no. 2 in line");
  assert.equal(remark(["Dadi"]), "Dadi stays no. 1 in line");
  assert.equal(remark(["Nani"]), "");
});

test("someone who wants a game is pointed out to those who are free", () => {
  const asking = { ...busy, asks: [{ from: "Ravi" }] };
  const theirs = aBoard("b2", aGame("Nani", "Mohan"));
  for (const sight of [
    told(undefined, asking),
    told(undefined, asking, aBoard("b3", aGame("computer", "Asha"))),
    withChoice(told(undefined, asking, theirs), theirs.id),
  ])
    assert.equal(lineRemark(hereOf(sight)), "Ravi is looking for a game");
  assert.equal(lineRemark(hereOf(told(undefined, asking, aBoard("b1", aGame("Nani", "Asha"))))), "");
});

test("a hint has words", () => {
  assert.equal(spokenHint("c3"), "Hint: place a goat on c3.");
  assert.equal(spokenHint("a1xc3"), "Hint: move from a1 to c3.");
});
