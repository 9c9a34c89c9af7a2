import assert from "node:assert/strict";
import { test } from "node:test";
import type { Game } from "../../api/protocol";
import { rungToOffer } from "./offer";

const ended = (level: string, winner: string, retry = false) =>
  ({ bagh: "asha", bakri: "computer", level, retry, result: { winner } }) as Game;

test("the rung above one's rank is offered, as far as the top", () => {
  assert.deepEqual(
    [undefined, 1, 7, 8].map((rank) => rungToOffer(rank, undefined)),
    ["gentle", "hasty", "ustaad", "ustaad"],
  );
});

test("after a game, only a win from the start leads a rung up", () => {
  const games = [
    ended("shy", "bagh"),
    ended("shy", "bakri"),
    ended("shy", "draw"),
    ended("shy", "bagh", true),
    ended("ustaad", "bagh"),
  ];
  assert.deepEqual(
    games.map((game) => rungToOffer(0, game)),
    ["middle", "shy", "shy", "shy", "ustaad"],
  );
});
