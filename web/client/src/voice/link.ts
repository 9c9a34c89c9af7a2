// A connection that mends itself. Whatever went wrong, the cure is a new offer: it costs one request, and the
// answer names the address that the box has now. Keep within Chromium 53.
import { accept, exchange, newPeer, offer, type PeerOptions } from "./peer";

/** "trouble" is still trying, after several failures in a row. */
export type LinkState = "connecting" | "on" | "trouble";

export interface LinkOptions extends PeerOptions {
  code: string;
  asTv?: boolean;
  /** Runs before each offer. */
  prepare?(): Promise<unknown>;
  onState(state: LinkState): void;
}

export interface Link {
  restart(): void;
  close(): void;
}

const answerMs = 5000;
/** Long enough for a browser to give up on UDP and try TCP. */
const connectMs = 12_000;
/** A Wi-Fi blip often ends by itself within this time. */
const blipMs = 1500;
const retryMs = [250, 1000, 2000, 3000];

const stateOf = (peer: RTCPeerConnection): string => peer.connectionState ?? peer.iceConnectionState;
const isUp = (peer: RTCPeerConnection) => stateOf(peer) === "connected" || stateOf(peer) === "completed";

export function openLink(options: LinkOptions): Link {
  let peer: RTCPeerConnection | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let failures = 0;

  function after(ms: number, then: () => void) {
    clearTimeout(timer);
    timer = setTimeout(then, ms);
  }

  function hangUp() {
    clearTimeout(timer);
    const old = peer;
    peer = undefined;
    if (old && old.signalingState !== "closed") old.close();
  }

  function showWaiting() {
    options.onState(failures >= retryMs.length ? "trouble" : "connecting");
  }

  function failed() {
    hangUp();
    after(retryMs[Math.min(failures++, retryMs.length - 1)] ?? 0, restart);
    showWaiting();
  }

  function changed(current: RTCPeerConnection) {
    if (peer !== current) return;
    const state = stateOf(current);
    if (isUp(current)) {
      clearTimeout(timer);
      failures = 0;
      options.onState("on");
    } else if (state === "disconnected") {
      after(blipMs, failed);
      showWaiting();
    } else if (state === "failed" || state === "closed") {
      failed();
    }
  }

  async function connect(current: RTCPeerConnection) {
    current.addEventListener("connectionstatechange", () => changed(current));
    current.addEventListener("iceconnectionstatechange", () => changed(current));
    const sdp = await offer(current, options);
    await options.prepare?.();
    if (peer !== current) return;
    await accept(current, await exchange(options.code, sdp, options.asTv ?? false, answerMs));
  }

  function restart() {
    hangUp();
    showWaiting();
    after(connectMs, failed);
    try {
      const current = newPeer();
      peer = current;
      connect(current).catch(() => peer === current && failed());
    } catch {
      // Chromium refuses new connections while hundreds of old ones wait to be collected.
    }
  }

  function onReturn() {
    // A connection that was closed behind a lock raises no event, so it is asked.
    if (!document.hidden && !(peer && isUp(peer))) restart();
  }

  // Hanging up on the way out spares the others a ghost, and lets the browser keep the page for Back.
  const returns = ["visibilitychange", "pageshow", "online"];
  for (const event of returns) addEventListener(event, onReturn);
  addEventListener("pagehide", hangUp);
  restart();

  return {
    restart,
    close() {
      for (const event of returns) removeEventListener(event, onReturn);
      removeEventListener("pagehide", hangUp);
      hangUp();
    },
  };
}
