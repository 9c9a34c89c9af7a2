// The box's JSON. The types come from Go's package view, whose comments say what each field means.
import type { Command } from "./generated/commands";
import { baghWinPoints, bakriWinPoints, type Room, type Viewer } from "./generated/view";

export * from "./generated/view";
export type { Command };

declare module "./generated/view" {
  interface Clock {
    /** performance.now() on arrival. The stream adds it; the box does not send it. */
    at?: number;
  }
}

export interface Snapshot extends Room, Viewer {}

/** What the box gives for a win as each side, a draw and a loss. */
export const pointsFor = { bakri: bakriWinPoints, bagh: baghWinPoints, draw: 8, loss: 2 } as const;

/** Sends a command and says whether it was done. A refusal has been shown by then. */
export type Send = (command: Command) => Promise<boolean>;
