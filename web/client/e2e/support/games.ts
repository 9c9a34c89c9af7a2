import type { Player } from "./player";

const moves = (text: string) => text.trim().split(/\s+/);

/** Five captures in ten moves. */
export const baghWins = moves("d5 e5xc5 b4 a5xc3 d4 c5xe3 d4 e3xc5 d4 c3xe5");

/** Every tiger trapped, with goats still in hand and none lost. */
export const bakriWins = moves(`
  d4 a5-a4 c3 a4-a5 b4 a1-b1 d2 b1-a1 b5 a1-a2 c5 e5-d5 a1 d5-e5 d5 e1-e2 c2 e2-e1 b2 e1-e2
  e1 a5-a4 a3 a4-a5 a4 e5-e4 e3 e4-e5 e4`);

/** All twenty goats placed and two lost; Bakri is to step. */
export const allPlaced = moves(`
  a3 a1-b1 a1 e1-e2 e1 e5-d5 c4 a5-b5 c5 e2-e3 e2 e3-d3 d4 b5-a5 b5 d3-e3 a4 d5xd3 e5 e3-e4
  e3 d3-d4 d5 d4xb4 a2 b4-c4 d4 a5-b4 a5 b4-b3 b2 b3-b4 b3 b4-c3 b4 c3-d3 c2 d3-c3 c1 c3-d3`);

/** After `allPlaced`, the same position for the third time. */
export const repeating = moves("c1-d1 d3-c3 d1-c1 c3-d3 c1-d1 d3-c3 d1-c1");

/** After `allPlaced`, which ends with one such move, 119 more with no capture and no position twice. */
export const quietMoves = moves(`
  d4-c3 d3-d4 e1-d2 d4-d3 c1-d1 e4-d4 e5-e4 b1-c1 d1-e1 c1-d1 e4-e5 d1-c1 e1-d1 d4-e4 d1-e1 c4-d4 c3-c4
  d4-c3 c5-d4 c1-b1 b4-c5 c3-b4 d4-c3 b1-c1 b2-b1 e4-d4 c3-b2 d3-c3 e3-e4 d4-d3 e5-d4 d3-e3 e4-e5 c1-d1
  c2-c1 e3-e4 d2-d3 c3-c2 c1-d2 d1-c1 d2-e3 c1-d2 e1-d1 d2-c3 d1-d2 c2-c1 b2-c2 c1-b2 c2-c1 b2-c2 d2-d1
  c2-d2 a2-b2 d2-e1 b2-c2 c3-b2 e2-d2 b4-c3 a3-b4 b2-a3 b3-b2 c3-b3 b4-c3 a3-b4 d2-e2 e1-d2 a4-a3 b4-a4
  a1-a2 a4-b4 d1-e1 d2-d1 b1-a1 d1-d2 a3-a4 b4-a3 c3-b4 b3-c3 c1-d1 d2-c1 d1-d2 c1-d1 b4-b3 d1-c1 c4-b4
  c1-d1 b2-b1 c3-c4 d2-c1 a3-b2 b3-a3 c4-c3 c5-c4 b2-b3 b5-c5 c3-b2 e3-d2 b3-c3 d2-e3 c3-d2 d3-c3 d2-d3
  b4-b3 d3-d2 c5-b4 d2-d3 d4-c5 d3-d4 c2-d2 b2-c2 d2-d3 c2-d2 a5-b5 d2-c2 b1-b2 d1-d2 a1-b1 d2-d1 b5-a5`);

/** Leaves no goat a step, so that Bakri passes. */
export const bakriPasses = moves(`
  a3 e5-e4 a2 e1-d2 c3 d2-e2 c5 e2-e1 c4 e4-d4 c2 a1-b2 a1 b2-c1 a4 d4-e4 b2 a5-b5 b1 e4-d4 e4 b5-a5
  d3 a5-b4 a5 c1-d2 e2 d4-e3 e5 b4-b5 d5 e1-d1 c1 d2-e1 b3 e3-d4 b4 d4-e3 d4 e3-d2 e2-e3 e1-e2`);

/** Gets two people to the side pick, from an empty board or from the result of their last game. */
export async function seat(holder: Player, challenger: Player): Promise<void> {
  for (const player of [holder, challenger]) {
    const room = await player.snapshot();
    if (room.phase === "waiting" || player === challenger) await player.send({ type: "queue" });
  }
  await challenger.until((room) => room.phase === "picking");
}

/** Starts a game at an empty board. */
export async function startGame(bakri: Player, bagh: Player): Promise<void> {
  await seat(bakri, bagh);
  await bagh.send({ type: "pick", side: "bagh" });
}

/** Plays the moves, each by the player whose turn it is. */
export async function playMoves(bakri: Player, bagh: Player, list: readonly string[]): Promise<void> {
  for (const move of list) {
    const game = await bakri.game();
    const mover = game?.position.includes(" g ") ? bakri : bagh;
    await mover.send({ type: "move", game: game?.id, ply: game?.ply, move });
  }
}
