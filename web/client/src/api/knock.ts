/**
 * Tries a link that may be dead, and calls `ended` when a stream is worth opening. Returns the
 * function that gives up.
 *
 * Chromium goes on opening an HTTP connection after the page has given up on it, ever more slowly,
 * and allows six: a few tries, and nothing leaves the phone for many seconds. A WebSocket it drops
 * when told to. That never opens on some iPhones and through some proxies, so a request goes beside
 * it, without cookies, which gives it six connections other than the stream's.
 */
export function knock(ended: () => void): () => void {
  let wanted = true;
  const answered = () => wanted && ended();
  const closeSocket = openSocket(answered);
  const abort = typeof AbortController === "undefined" ? undefined : new AbortController();
  // The same address would wait in the browser's cache for the try before it.
  fetch(`/healthz?at=${Date.now()}`, { credentials: "omit", signal: abort?.signal }).then(answered, answered);
  return () => {
    wanted = false;
    closeSocket();
    abort?.abort();
  };
}

/** Chromium delays WebSockets once many have failed for each that opened. Call this on a link that works. */
export function makeUpForKnocks(): void {
  openSocket(null);
}

function openSocket(opened: (() => void) | null): () => void {
  try {
    const socket = new WebSocket(`${location.origin.replace("http", "ws")}/api/knock`);
    socket.onopen = opened;
    return () => socket.close();
  } catch {
    // Safari before 15.4 takes the content security policy to forbid it.
    return () => {};
  }
}
