// Which room the page shows, and which sheet is open over it.
import type { ComponentChildren } from "preact";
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
        | "tables"
        | "last";
    }
  | { name: "finale"; evening: number }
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

/** Set while the browser steps forward again after a Back that was not let through. */
const afterReturn = observable<(() => unknown) | undefined>(undefined);

/** Each room has one history entry to spare, so that a phone's Back button can do something short of leaving. */
function keepSpareEntry(): void {
  if (!history.state && !afterReturn.get()) history.pushState("sheet", "");
}

/** Has Back ask before it leaves the room, until the function that it returns is called. */
export function guardBack(question: Question | undefined): () => void {
  if (question) keepSpareEntry();
  beforeLeaving.set(question);
  return () => beforeLeaving.set(undefined);
}

export function openSheet(next: OpenSheet): void {
  keepSpareEntry();
  refusal.clear();
  sheet.set(next);
}

export function closeSheet(): void {
  sheet.set(undefined);
}

/** Changes room without a page load, which would cost the tap that sound and staying awake need. */
export function goToRoom(code: string): void {
  history[history.state === "sheet" ? "replaceState" : "pushState"](null, "", `/r/${code}`);
  closeSheet();
  roomCode.set(code);
}

addEventListener("popstate", () => {
  const [code, ask, wasOpen] = [codeInAddress(), beforeLeaving.get(), sheet.get()];
  const sameRoom = code === roomCode.get();
  const next = afterReturn.get();
  afterReturn.set(undefined);
  // The entries above the spare one are those of a sheet's inner pages.
  if (sameRoom && history.state) return next?.();
  closeSheet();
  if (!ask) return roomCode.set(code);
  // No entry is made here. After one made with no tap, Chrome's Back would skip them all.
  if (!sameRoom) {
    history.replaceState("sheet", "", `/r/${roomCode.get()}`);
    return ask(() => goToRoom(code));
  }
  afterReturn.set(() => wasOpen || ask(() => history.go(-2)));
  history.forward();
});
