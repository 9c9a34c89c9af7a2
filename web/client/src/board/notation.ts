// Reading the box's notation. There are no rules here: the box says what is legal.
import type { Side } from "../api/protocol";

export type { Side };

export const sides: readonly Side[] = ["bagh", "bakri"];

/** "a1" to "e5". */
export type Point = string;

/** The 25 points in reading order, from a5 to e1. */
export const points: Point[] = Array.from(
  { length: 25 },
  (_, i) => `${"abcde"[i % 5]}${5 - Math.floor(i / 5)}`,
);

/** Column and row from the top left, each 0 to 4. */
export function locate(point: Point): { x: number; y: number } {
  return { x: point.charCodeAt(0) - 97, y: 5 - Number(point[1]) };
}

/** In rows or columns, whichever is more. */
export function distance(a: Point, b: Point): number {
  const [p, q] = [locate(a), locate(b)];
  return Math.max(Math.abs(p.x - q.x), Math.abs(p.y - q.y));
}

export function pointAt(x: number, y: number): Point | undefined {
  return x >= 0 && x < 5 && y >= 0 && y < 5 ? points[y * 5 + x] : undefined;
}

export interface Position {
  pieces: Record<Point, Side | undefined>;
  turn: Side;
  inHand: number;
  captured: number;
}

export const startPosition = "T...T/...../...../...../T...T g 20 0";

export function parsePosition(text: string): Position {
  const [rows = "", turn, inHand, captured] = text.split(" ");
  const cells = rows.replace(/\//g, "");
  const pieces: Position["pieces"] = {};
  points.forEach((point, i) => {
    if (cells[i] !== ".") pieces[point] = cells[i] === "T" ? "bagh" : "bakri";
  });
  return {
    pieces,
    turn: turn === "t" ? "bagh" : "bakri",
    inHand: Number(inHand),
    captured: Number(captured),
  };
}

export interface Move {
  text: string;
  /** Missing for a placement. */
  from?: Point;
  to: Point;
  /** The goat that a jump captures. */
  over?: Point;
}

/** Reads "c3", "a1-b2" or "a1xc3". A pass has no points, and gives undefined. */
export function parseMove(text: string | undefined): Move | undefined {
  if (text?.length === 2) return { text, to: text };
  if (text?.length !== 5) return undefined;
  const from = text.slice(0, 2);
  const to = text.slice(3);
  const [a, b] = [locate(from), locate(to)];
  return { text, from, to, over: text[2] === "x" ? pointAt((a.x + b.x) / 2, (a.y + b.y) / 2) : undefined };
}

export function parseMoves(texts: readonly string[] = []): Move[] {
  return texts.map(parseMove).filter((move): move is Move => move !== undefined);
}

export function opponent(side: Side): Side {
  return side === "bagh" ? "bakri" : "bagh";
}

/** The position as it will look once the box has accepted a legal move. */
export function preview(position: string, text: string): string {
  const { pieces, turn, inHand, captured } = parsePosition(position);
  const move = parseMove(text);
  if (!move) return position;
  if (move.from) pieces[move.from] = undefined;
  if (move.over) pieces[move.over] = undefined;
  pieces[move.to] = turn;
  const letters = { bagh: "T", bakri: "G", empty: "." };
  const rows = points.map(
    (point, i) => (i > 0 && i % 5 === 0 ? "/" : "") + letters[pieces[point] ?? "empty"],
  );
  const next = turn === "bagh" ? "g" : "t";
  return `${rows.join("")} ${next} ${inHand - (move.from ? 0 : 1)} ${captured + (move.over ? 1 : 0)}`;
}
