// Each scan of the QR code opens a tab. Voice belongs to the one that was shown last.
// Tabs say so in a cookie, the only thing that the plain address and the secure one share, at one host.
const cookie = "mandli_voice_tab";
const checkMs = 1000;

const lastShown = () => document.cookie.split("; ").find((each) => each.startsWith(`${cookie}=`));

/** Calls `giveWay` while this tab is hidden and another has been shown since. Returns the function that stops. */
export function watchOtherTabs(giveWay: () => void): () => void {
  const mine = `${cookie}=${Math.random()}`;
  // A page may load behind a lock, and what it finds then is its own mark from before.
  let known = lastShown();

  function check() {
    if (document.hidden) {
      if (lastShown() !== known) giveWay();
    } else if (lastShown() !== mine) {
      // biome-ignore lint/suspicious/noDocumentCookie: plain HTTP has no cookieStore
      document.cookie = `${mine}; Path=/; SameSite=Strict`;
      known = lastShown();
    }
  }

  const timer = setInterval(check, checkMs);
  document.addEventListener("visibilitychange", check);
  check();
  return () => {
    clearInterval(timer);
    document.removeEventListener("visibilitychange", check);
  };
}
