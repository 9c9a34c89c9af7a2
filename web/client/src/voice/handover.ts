// Crossing from the plain address to the secure one, where browsers allow a microphone.
import { post, roomUrl } from "../api/http";

export interface Crossing {
  url: string;
  /** The browser will warn about the certificate. */
  warning: boolean;
}

const prefix = "mandli.";
/** What the box carries, at most. */
const maxCarried = 2000;

/** The two addresses share no storage, so this device's choices travel with the person. */
function choices(): string {
  const all = new URLSearchParams();
  try {
    for (const [key, value] of Object.entries(localStorage).sort((a, b) => a[1].length - b[1].length)) {
      if (!key.startsWith(prefix)) continue;
      const name = key.slice(prefix.length);
      all.set(name, value);
      if (all.toString().length > maxCarried) all.delete(name);
    }
  } catch {
    // A private window has none.
  }
  return all.toString();
}

export function askToCross(code: string): Promise<Crossing> {
  return post(roomUrl(code, "/voice/handover"), { carry: choices() });
}
