// The box's JSON. The types come from Go's package view, whose comments say what each field means.
import type { Level, Mode, ReactionKind, Room, Side, Viewer } from "./generated/view";

export * from "./generated/view";

declare module "./generated/view" {
  interface Clock {
    /** performance.now() on arrival. The stream adds it; the box does not send it. */
    at?: number;
  }
}

export interface Snapshot extends Room, Viewer {}

/** What the box gives for a win as each side, a draw and a loss. */
export const pointsFor = { bakri: 20, bagh: 15, draw: 8, loss: 2 } as const;

export type Command = { as?: string } & (
  | { type: "join" | "claim" | "cancelClaim" | "queue" | "unqueue" | "playNow" | "cancelAsk" }
  | { type: "leave" | "stand"; game?: string }
  | { type: "micSetup" | "micDone" | "takeHost" | "newEvening" }
  | { type: "answerClaim"; claim: number; accept: boolean }
  | { type: "rename"; name?: string; face?: number }
  | { type: "addGuest"; name: string; face?: number; accept?: boolean }
  | { type: "merge"; player: string; into: string }
  | { type: "answerInvite"; player: string; accept: boolean }
  | { type: "answerPhone"; number: number; accept: boolean }
  | { type: "borrowGuest" | "makeHost" | "remove" | "readmit" | "invite"; player: string }
  | { type: "pick"; side: Side }
  | { type: "move" | "advise"; game: string; ply: number; move: string }
  | { type: "resign" | "offerDraw" | "acceptDraw" | "declineDraw" | "takeBack"; game: string }
  | { type: "pause" | "declinePause" | "resume" | "setAside" | "pickUp" | "dropGame"; game: string }
  | { type: "computer"; level: Level; side: Side; game?: string }
  | { type: "react"; kind: ReactionKind }
  | { type: "showReview" | "strike" | "unstrike" | "dismissNews"; number: number }
  | { type: "mode"; mode: Mode }
  | { type: "clock"; seconds: number }
  | { type: "advice" | "tvVoice" | "tv"; on: boolean }
  | { type: "mute"; player: string; on: boolean }
);

/** Sends a command and says whether it was done. A refusal has been shown by then. */
export type Send = (command: Command) => Promise<boolean>;
