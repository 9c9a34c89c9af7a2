import type { Key } from "../api/generated/scene";
import { post } from "../api/http";

/** By keyCode, as TVs' browsers give their keys no names. Back is Backspace, Escape, or LG's and Samsung's own. */
const keys: Record<number, Key> = {
  37: "left",
  38: "up",
  39: "right",
  40: "down",
  13: "ok",
  8: "back",
  27: "back",
  461: "back",
  10009: "back",
};

interface Steered {
  /** The name that the page gave its stream. */
  screen(): string;
  browsing(): boolean;
}

/** Sends the remote's keys to the page's stream, until the function that it returns is called. */
export function listenToRemote({ screen, browsing }: Steered): () => void {
  let sent: Promise<unknown> = Promise.resolve();
  function press(event: KeyboardEvent) {
    const key = keys[event.keyCode];
    if (!key || event.repeat || event.altKey || event.ctrlKey || event.metaKey) return;
    // From the live picture, Back is still the way out of a TV's browser.
    if (key !== "back" || browsing()) event.preventDefault();
    // One at a time, so that they arrive in order, and each to the stream that it was pressed on.
    const body = { screen: screen(), key };
    sent = sent.then(() => post("/api/tv/keys", body)).catch(() => undefined);
  }
  addEventListener("keydown", press);
  return () => removeEventListener("keydown", press);
}
