import assert from "node:assert/strict";
import { before, test } from "node:test";
import type { Cup, Snapshot, Teams } from "../../api/protocol";
import { loadStrings } from "../../i18n";
import { aBoard, aGame, aRoom, hereOf, onMain, resigned, told } from "../../testing/rooms";
import { wordNews } from "../page/news";
import { mainBoard } from "../places";
import { withChoice } from "../sight";
import { whatNext } from "./cup/wording";
import { mayPlayOnTheSide } from "./running";
import { support } from "./teams/votes";

before(() => loadStrings("room", "people", "formats"));

const teams: Teams = {
  ...{ bagh: ["Ravi", "Meera", "Kabir"], bakri: ["Asha", "Dadi"], stage: "playing", clock: null },
  ...{ ids: { bagh: "team-1", bakri: "team-2" }, names: { bagh: "", bakri: "" } },
  ...{ voted: 0, voters: 2, lastVote: [], holds: { bagh: null, bakri: null } },
};

const aCup = (changes: Partial<Cup>): Cup => ({
  ...{ stage: "playing", round: 1, rounds: 2, clock: null, games: [] },
  table: ["Ravi", "Meera", "Asha"].map((player) => ({ player, points: 0 })),
  ...changes,
});

const changing = (ids: string[], change: object): Partial<Snapshot> => ({
  players: aRoom().players.map((each) => (ids.includes(each.id) ? { ...each, ...change } : each)),
});

test("a side game is open only to a phone whose people all sit out", () => {
  const cup = aCup({});
  assert.ok(!mayPlayOnTheSide(aRoom({ cup })));
  assert.ok(!mayPlayOnTheSide(aRoom({ teams, ...changing(["Asha"], { sitsOut: true }) })));
  assert.ok(mayPlayOnTheSide(aRoom({ cup, ...changing(["Asha", "Dadi"], { sitsOut: true }) }), "Dadi"));
  assert.ok(mayPlayOnTheSide(aRoom({ cup: aCup({ stage: "over" }) })));
});

test("a phone with no game is told what it waits for", () => {
  const next = (changes: Partial<Cup>) => whatNext(hereOf(told(undefined, {})), aCup(changes));
  const others = { bagh: "Meera", bakri: "Kabir", board: "1" };
  assert.equal(next({ games: [others], bye: "Asha" }), "You rest this round, for 8 points");
  assert.equal(next({ games: [{ bagh: "Ravi", bakri: "Dadi" }] }), "You play Ravi when the phone is free");
  assert.equal(
    next({ games: [others, { bagh: "Ravi", bakri: "Asha", done: true }] }),
    "Games still being played: 1",
  );
  assert.equal(next({ games: [others] }), "You play from the next round");
  assert.equal(next({ games: [others], round: 2 }), "You can play after the cup");
  assert.equal(next({ stage: "break", round: 2 }), "Next, the final: Ravi and Meera");
});

test("a proposal takes most of those present, and of those who made it and went", () => {
  const votes = [{ player: "Ravi", choice: "resign" }];
  const needed = (away: string[]) =>
    support(aRoom({ votes, ...changing(away, { present: false }) }), teams.bagh, "resign").needed;
  assert.deepEqual([needed([]), needed(["Meera", "Kabir"]), needed(["Ravi", "Meera"])], [2, 1, 2]);
});

test("a team's game takes the place of a side board's result, and stays", () => {
  const side = aGame("Asha", "Ravi");
  const ended = told(told(undefined, {}, aBoard("1", side)), {}, aBoard("1", { ...side, result: resigned }));
  const begun = told(ended, { teams, ...onMain(aGame("team-1", "team-2")) }, aBoard("2", aGame("A", "B")));
  assert.deepEqual([ended.chosen, begun.chosen, withChoice(begun, "2").chosen], ["1", mainBoard, mainBoard]);
});

test("a team's result is told without its name", () => {
  const news = { number: 1, code: "result", player: "Asha", other: { id: "team-1", name: "" } } as const;
  const said = (outcome: "won" | "lost") => wordNews({ ...news, outcome, reason: "resigned" }, "Asha");
  assert.equal(said("won"), "Your team won! The other team gave up.");
  assert.equal(said("lost"), "The other team won. Your team gave up.");
});
