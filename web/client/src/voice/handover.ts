// Crossing from the plain address to the secure one, where browsers allow a microphone.
import { post, roomUrl } from "../api/http";
import { isLanguage, setLanguage } from "../i18n";
import { recall, remember } from "../lib/memory";
import { setMuted } from "../sound";

export interface Crossing {
  url: string;
  /** The browser will warn about the certificate. */
  warning: boolean;
}

const prefix = "mandli.";
const arrivalCookie = "mandli_arrival";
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

function carried(): string | undefined {
  return document.cookie.match(new RegExp(`(?:^|; )${arrivalCookie}=([^;]*)`))?.[1];
}

/** Takes on the choices that came along, if this page was reached by crossing. */
export async function adoptChoices(): Promise<void> {
  const choices = carried();
  if (choices === undefined) return;
  new URLSearchParams(decodeURIComponent(choices)).forEach((value, key) => {
    remember(key, value);
  });
  setMuted(recall("muted") === "true");
  const language = recall("language");
  if (isLanguage(language)) await setLanguage(language).catch(() => undefined);
}

/** Says, once, that this page was reached by crossing. */
export function justCrossed(): boolean {
  if (carried() === undefined) return false;
  // biome-ignore lint/suspicious/noDocumentCookie: older iPhones have no cookieStore
  document.cookie = `${arrivalCookie}=; Max-Age=0; Path=/; Secure`;
  return true;
}
