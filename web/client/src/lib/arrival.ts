// The cookie that the box leaves on a browser which has crossed to its secure address to talk.
const cookie = "mandli_arrival";

/** The choices that came along, as a query string, if this page was reached by crossing. */
export function carriedChoices(): string | undefined {
  try {
    const value = document.cookie.match(new RegExp(`(?:^|; )${cookie}=([^;]*)`))?.[1];
    return value && decodeURIComponent(value);
  } catch {
    return undefined;
  }
}

/** Says, once, that this page was reached by crossing. */
export function justCrossed(): boolean {
  if (carriedChoices() === undefined) return false;
  // biome-ignore lint/suspicious/noDocumentCookie: older iPhones have no cookieStore
  document.cookie = `${cookie}=; Max-Age=0; Path=/; Secure`;
  return true;
}
