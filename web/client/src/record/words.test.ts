import assert from "node:assert/strict";
import { test } from "node:test";
import type { PastGame, Reason, Review, TurningPoint } from "../api/protocol";
import { loadStrings, setLanguage } from "../i18n";
import { playerName, reason, verdict, whatDecided } from "./words";

await loadStrings("record", "room");

const game = (why: Reason = "resigned"): PastGame => ({
  id: "g",
  evening: 1,
  bagh: { id: "a", name: "Asha" },
  bakri: { id: "b", name: "Bina" },
  plies: 8,
  captured: 4,
  result: { winner: "bakri", reason: why, points: { bagh: 2, bakri: 20 }, number: 1 },
});
const cutShort = (why: Reason, standing: "won" | "drawn", certain: boolean) =>
  whatDecided(game(why), {
    graph: [],
    turn: null,
    forgone: { side: "bagh", standing, reason: why, certain },
  });

test("a game that was cut short says how it stood, and is certain only of what is exact", () => {
  assert.equal(cutShort("resigned", "won", true), "Asha was winning. That is certain. But Asha gave up.");
  assert.equal(cutShort("agreed", "won", false), "Asha was probably winning. But Asha agreed to a draw.");
  assert.equal(
    cutShort("absent", "drawn", false),
    "Asha could probably still have got a draw. But Asha was away too long.",
  );
});

test("a turning point is a loss, a win let slip, or a guess", () => {
  const said = (certain: boolean, after: number) => {
    const graph: Review["graph"] = [100, 100, after].map((score) => ({ score, exact: certain }));
    return whatDecided(game(), { graph, turn: { ply: 1, side: "bagh", certain } as TurningPoint });
  };
  assert.equal(said(true, -100), "The turning point was move 1, by Asha. That is certain.");
  assert.equal(said(true, 0), "At move 1, Asha missed a certain win.");
  assert.equal(said(false, 0), "The turning point was probably move 1, by Asha.");
});

test("an estimate is never called certain", () => {
  assert.equal(verdict({ score: 100, exact: false }), "Bagh seems ahead");
  assert.equal(verdict({ score: -15, exact: false }), "Both seem equal");
  assert.equal(verdict({ score: -100, exact: true }), "Certain: with best play Bakri wins");
});

test("the computer goes by its level, and a deleted person by no name", () => {
  const played: PastGame = {
    ...game(),
    level: "middle",
    bagh: { id: "computer", name: "" },
    bakri: { id: "b", name: "" },
  };
  assert.deepEqual(
    [playerName(played, "bagh"), playerName(played, "bakri")],
    ["The computer (Chatur)", "Someone"],
  );
});

test("every way that a game can end is worded in every language", async () => {
  // The compiler holds this list to the box's.
  const endsEarly: Record<Reason, boolean> = {
    captures: false,
    trapped: false,
    repetition: true,
    no_capture: true,
    agreed: true,
    resigned: true,
    timeouts: true,
    absent: true,
    left: true,
    removed: true,
    deleted: true,
    time: true,
  };
  for (const language of ["hi", "ne", "en"] as const) {
    await setLanguage(language);
    for (const why of Object.keys(endsEarly) as Reason[]) {
      const words = reason(game(why)) + (endsEarly[why] ? cutShort(why, "won", true) : "");
      assert.doesNotMatch(words, /record\.|[{}]/, `${language} ${why}`);
    }
  }
});
