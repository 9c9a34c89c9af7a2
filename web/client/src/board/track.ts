import { distance, type Point, type Position, points, type Side } from "./notation";

/** A piece that keeps its identity from one position to the next, so that it can be animated. */
export interface Piece {
  id: number;
  side: Side;
  at: Point;
  /** What it did last. A piece that is "gone" stays for one position, to fade away. */
  did?: "dropped" | "stepped" | "leapt" | "gone";
}

/**
 * Works out which piece went where from the positions alone. That serves a move, a move taken
 * back, and the several moves that a phone missed while it was locked.
 */
export function track(before: Piece[] | undefined, { pieces }: Position): Piece[] {
  const standing = (before ?? []).filter((piece) => piece.did !== "gone");
  const arrivals = points.filter(
    (at) => pieces[at] && !standing.some((p) => p.at === at && p.side === pieces[at]),
  );

  const after = standing.map((piece): Piece => {
    if (pieces[piece.at] === piece.side) return piece;
    const reach = piece.side === "bagh" ? 4 : 1;
    const to = arrivals
      .filter((at) => pieces[at] === piece.side && distance(piece.at, at) <= reach)
      .sort((a, b) => distance(piece.at, a) - distance(piece.at, b))[0];
    if (!to) return { ...piece, did: "gone" };
    arrivals.splice(arrivals.indexOf(to), 1);
    return { ...piece, at: to, did: distance(piece.at, to) > 1 ? "leapt" : "stepped" };
  });

  let id = Math.max(0, ...(before ?? []).map((piece) => piece.id));
  for (const at of arrivals) after.push({ id: ++id, side: pieces[at] as Side, at, did: before && "dropped" });
  return after;
}
