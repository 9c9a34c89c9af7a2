// The cookie that the box leaves on a browser which has crossed to its secure address to talk.
const cookie = "mandli_arrival";

/** Says, once, that this page was reached by crossing. */
export function justCrossed(): boolean {
  if (!document.cookie.includes(`${cookie}=`)) return false;
  // biome-ignore lint/suspicious/noDocumentCookie: older iPhones have no cookieStore
  document.cookie = `${cookie}=; Max-Age=0; Path=/; Secure`;
  return true;
}
