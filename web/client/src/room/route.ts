// Which room the page shows, and which sheet is open over it.
import type { ComponentChildren } from "preact";
import { watchTaps } from "../lib/doubleTap";
import { observable } from "../lib/observable";
import { refusal } from "./messages";

export type OpenSheet =
  | {
      name:
        | "menu"
        | "people"
        | "invite"
        | "host"
        | "rooms"
        | "computer"
        | "kept"
        | "lesson"
        | "rules"
        | "tables"
        | "last";
    }
  | { name: "guest"; pair?: boolean }
  | { name: "person" | "rename"; player: string }
  | { name: "voice"; title: string; body: ComponentChildren }
  | { name: "confirm"; title: string; detail: string; action: string; act(): Promise<unknown> };

export const homeCode = "HOME";

export function cleanCode(typed: string): string {
  return typed.toUpperCase().replace(/%20|[\s-]/g, "");
}

function codeInAddress(): string {
  return cleanCode(location.pathname.split("/")[2] || homeCode);
}

export const roomCode = observable(codeInAddress());
export const sheet = observable<OpenSheet | undefined>(undefined);
sheet.subscribe(watchTaps());

/** Set while going to another room needs a question first. */
export const beforeLeaving = observable<((go: () => void) => unknown) | undefined>(undefined);

/** A sheet gets a history entry, so that a phone's Back button closes it and not the game. */
export function openSheet(next: OpenSheet): void {
  if (history.state !== "sheet") history.pushState("sheet", "");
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
  const [code, ask] = [codeInAddress(), beforeLeaving.get()];
  closeSheet();
  if (!ask || code === roomCode.get()) return roomCode.set(code);
  // This entry becomes the question's. After a new one, made with no tap, Chrome's Back would skip them all.
  history.replaceState("sheet", "", `/r/${roomCode.get()}`);
  ask(() => goToRoom(code));
});
