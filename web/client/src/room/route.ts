// Which room the page shows, and which sheet is open over it.
import type { ComponentChildren } from "preact";
import type { PastGame, TurningPoint } from "../api/protocol";
import { catchBack, leavePage, underLayers } from "../lib/back";
import { observable } from "../lib/observable";
import type { Here } from "./context";
import { refusal } from "./messages";

export type OpenSheet =
  | {
      name:
        | "menu"
        | "people"
        | "invite"
        | "host"
        | "tv"
        | "slides"
        | "formats"
        | "lineup"
        | "handOver"
        | "rooms"
        | "computer"
        | "kept"
        | "headStart"
        | "boards"
        | "lesson"
        | "rules"
        | "puzzles"
        | "tables"
        | "last";
    }
  | { name: "finale"; evening: number }
  | { name: "retry"; game: PastGame; turn: TurningPoint }
  | { name: "merge"; first?: string }
  | { name: "guest"; pair?: boolean }
  | { name: "person" | "rename"; player: string }
  | { name: "voice"; title: string; body: ComponentChildren }
  | {
      name: "confirm";
      title: string;
      detail: string;
      action: string;
      act(): Promise<unknown>;
      /** The question closes by itself once this is false. */
      stands?(here: Here): boolean;
    };

export const homeCode = "HOME";

export function cleanCode(typed: string): string {
  return typed.toUpperCase().replace(/%20|[\s-]/g, "");
}

function codeInAddress(): string {
  return cleanCode(location.pathname.split("/")[2] || homeCode);
}

export const roomCode = observable(codeInAddress());
export const sheet = observable<OpenSheet | undefined>(undefined);

/** Asks, and then perhaps goes. */
type Question = (go: () => void) => unknown;
const beforeLeaving = observable<Question | undefined>(undefined);
/** The rooms that this page showed before, which Back returns to. */
const cameFrom: string[] = [];

/** Has Back ask before it leaves the room, until the function that it returns is called. */
export function guardBack(question: Question | undefined): () => void {
  if (question) catchBack();
  beforeLeaving.set(question);
  return () => beforeLeaving.set(undefined);
}

export function openSheet(next: OpenSheet): void {
  catchBack();
  refusal.clear();
  sheet.set(next);
}

export function closeSheet(): void {
  sheet.set(undefined);
}

/** Changes room without a page load, which would cost the tap that sound and staying awake need. */
export function goToRoom(code: string): void {
  if (code !== roomCode.get()) cameFrom.push(roomCode.get());
  catchBack();
  showRoom(code);
}

function showRoom(code: string): void {
  closeSheet();
  roomCode.set(code);
  matchAddress();
}

function matchAddress(): void {
  if (codeInAddress() !== roomCode.get()) history.replaceState(history.state, "", `/r/${roomCode.get()}`);
}

function leaveRoom(): void {
  const earlier = cameFrom.pop();
  if (earlier) showRoom(earlier);
  else leavePage();
}

underLayers.set(() => {
  const ask = beforeLeaving.get();
  if (sheet.get()) return closeSheet;
  if (ask) return () => ask(leaveRoom);
  return cameFrom.length > 0 ? leaveRoom : undefined;
});

// The entry under the spare one has an earlier room's address. This comes before the step forward.
addEventListener("popstate", matchAddress, true);
