// Who is in which team, and what they have voted for.

import type { Side, Snapshot, Teams } from "../../../api/protocol";
import { sides } from "../../../board/notation";

export type Proposal = "resign" | "offerDraw" | "acceptDraw" | "declineDraw";
const proposals: string[] = ["resign", "offerDraw", "acceptDraw", "declineDraw"];

export function sideOf(teams: Teams, id: string): Side | undefined {
  return sides.find((side) => teams[side].includes(id));
}

/** Each move that has votes, with its voters. A phone is sent only its own team's. */
export function movesVoted({ votes = [] }: Snapshot): Map<string, string[]> {
  const moves = new Map<string, string[]>();
  for (const { player, choice } of votes)
    if (!proposals.includes(choice)) moves.set(choice, [...(moves.get(choice) ?? []), player]);
  return moves;
}

export function hasVoted({ votes = [] }: Snapshot, id: string): boolean {
  return votes.some(({ player, choice }) => player === id && !proposals.includes(choice));
}

/** Who has proposed it, and how many it takes: most of those present. */
export function support(room: Snapshot, team: string[], proposal: Proposal) {
  const backers = (room.votes ?? [])
    .filter(({ player, choice }) => choice === proposal && team.includes(player))
    .map(({ player }) => player);
  const counted = room.players.filter(
    ({ id, present }) => team.includes(id) && (present || backers.includes(id)),
  );
  return { backers, count: backers.length, needed: Math.floor(counted.length / 2) + 1 };
}
