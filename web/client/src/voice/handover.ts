// Crossing from the plain address to the secure one, where browsers allow a microphone.
import { post, roomUrl } from "../api/http";
import { syncSettings } from "../room/settings";

export interface Crossing {
  url: string;
  /** The browser will warn about the certificate. */
  warning: boolean;
}

export async function askToCross(code: string): Promise<Crossing> {
  // The two addresses share no storage, so the other page gets its settings from the box.
  await syncSettings();
  return post(roomUrl(code, "/voice/handover"), {});
}
