// Questions to the box about a position, since the client knows no rules.
import { get } from "../api/http";
import { distance, parsePosition } from "./notation";
import type { Attempt } from "./useChoice";

export function positionUrl(position: string, question: Record<string, string> = {}): string {
  return `/api/position?${new URLSearchParams({ position, ...question })}`;
}

/** Puts a refused tap to the box as the move that was meant. It rejects with the reason why that is not legal. */
export function askWhyNot(position: string, { from, to }: Attempt): Promise<unknown> {
  const move = from ? `${from}${distance(from, to) > 1 ? "x" : "-"}${to}` : to;
  const onPiece = !from && parsePosition(position).pieces[to];
  return get(positionUrl(position, onPiece ? { piece: to } : { move }));
}
