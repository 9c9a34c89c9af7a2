// The box's JSON. docs/protocol.md and the Go types in internal/view say what each field means.
import type { Point, Side } from "../board/notation";

export type { Side };
export type BySide<T> = Record<Side, T>;
export type Level = "gentle" | "middle" | "ustaad";
export type Mode = "saath" | "door";

/** Stands in a seat for the computer, which is not a listed player. */
export const computerId = "computer";
export const defaultMoveSeconds = 25;
/** What the box gives for a win as each side, a draw and a loss. */
export const pointsFor = { bakri: 20, bagh: 15, draw: 8, loss: 2 } as const;
export const reactionKinds = ["wah", "arre", "shabash", "oho", "haha", "jaldi"] as const;
export type ReactionKind = (typeof reactionKinds)[number];

export interface Person {
  id: string;
  name: string;
}

export interface Clock {
  leftMs: number;
  totalMs: number;
  running: boolean;
  /** performance.now() on arrival. The stream adds it; the box does not send it. */
  at?: number;
}

export interface Player extends Person {
  points: number;
  eveningPoints: number;
  present: boolean;
  guestOf?: string;
  hold?: Clock;
  micSetup?: Clock;
  muted?: boolean;
  onVoice?: boolean;
  ownRoom?: string;
}

export interface BoardView {
  position: string;
  turn: Side;
  legal: string[];
  trapped: Point[];
  threatened: Point[];
  winner?: Side;
}

export interface Result {
  winner: Side | "draw";
  reason:
    | "captures"
    | "trapped"
    | "repetition"
    | "no_capture"
    | "agreed"
    | "resigned"
    | "timeouts"
    | "absent"
    | "left"
    | "removed";
  points: BySide<number>;
  number: number;
  struck?: boolean;
}

export interface Game extends BoardView {
  id: string;
  bagh: string;
  bakri: string;
  baghName?: string;
  bakriName?: string;
  level?: Level;
  ply: number;
  last: string | null;
  lastByBox: boolean;
  passed: boolean;
  quietMoves: number;
  repetitions: number;
  timeouts: BySide<number>;
  drawOffer?: Side;
  mayOfferDraw: BySide<boolean>;
  pauseRequest?: Side;
  pause: { reason: "agreed" | "away" | "restart"; canSetAside: boolean } | null;
  canTakeBack?: boolean;
  result: Result | null;
}

export interface Notice {
  id: number;
  code: string;
  player?: string;
  name?: string;
  detail?: string;
}

export interface Claim {
  id: number;
  player: string;
  name: string;
  clock: Clock;
}

export interface TurningPoint {
  ply: number;
  position: string;
  side: Side;
  played: string;
  better: string;
  certain: boolean;
}

export type Entry =
  "member" | "watching" | "name_taken" | "claimable" | "claiming" | "claim_refused" | "removed" | "full";

export interface Snapshot {
  you: string;
  entry: Entry;
  yourName: string;
  joinUrl: string;
  client: string;
  site: {
    localUrl?: string;
    https: boolean;
    wifi?: string;
    language?: string;
    recovered?: "backup" | "empty";
  };

  boot: string;
  version: number;
  code: string;
  home: boolean;
  aside?: boolean;
  saved: boolean;
  onTv: boolean;
  phase: "waiting" | "picking" | "playing" | "result";
  players: Player[];
  removed: Person[];
  host: string;
  hostAway: boolean;
  holder: string;
  challenger: string;
  picked?: Side;
  streak: number;
  queue: string[];
  call: { player: string; clock: Clock } | null;
  clock: Clock | null;
  game: Game | null;
  mode: Mode;
  moveSeconds: number;
  advice: boolean;
  tvVoice: boolean;
  tvsListening: number;
  evening: number;
  claims: Claim[];
  notices: Notice[];
  review: (TurningPoint & { number: number; name: string }) | null;
}

export interface Reaction {
  player: string;
  name: string;
  kind: ReactionKind;
}

export interface Advice {
  player: string;
  name: string;
  game: string;
  ply: number;
  move: string;
}

export type Command = { as?: string } & (
  | { type: "join" | "claim" | "cancelClaim" | "leave" | "queue" | "unqueue" | "stand" }
  | { type: "micSetup" | "micDone" | "takeHost" | "newEvening" }
  | { type: "answerClaim"; claim: number; accept: boolean }
  | { type: "rename" | "addGuest"; name: string }
  | { type: "borrowGuest" | "makeHost" | "remove" | "readmit"; player: string }
  | { type: "pick"; side: Side }
  | { type: "move" | "advise"; game: string; ply: number; move: string }
  | { type: "resign" | "offerDraw" | "acceptDraw" | "declineDraw" | "takeBack"; game: string }
  | { type: "pause" | "declinePause" | "resume" | "setAside"; game: string }
  | { type: "computer"; level: Level; side: Side }
  | { type: "react"; kind: ReactionKind }
  | { type: "showReview" | "strike" | "unstrike"; number: number }
  | { type: "mode"; mode: Mode }
  | { type: "clock"; seconds: number }
  | { type: "advice" | "tvVoice" | "tv"; on: boolean }
  | { type: "mute"; player: string; on: boolean }
);

/** Sends a command and says whether it was done. A refusal has been shown by then. */
export type Send = (command: Command) => Promise<boolean>;
