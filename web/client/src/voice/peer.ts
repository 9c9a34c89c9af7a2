// One WebRTC connection to the box. An old TV loads this too, and goes no further than `supported`.
import { ApiError, roomUrl } from "../api/http";

/** The box fills this many streams with whoever is loudest. */
export const streams = 3;

export interface PeerOptions {
  microphone?: MediaStreamTrack | undefined;
  onStream(index: number, stream: MediaStream): void;
}

export function supported(): boolean {
  return "RTCRtpTransceiver" in window;
}

export function newPeer(): RTCPeerConnection {
  return new RTCPeerConnection({ iceServers: [], bundlePolicy: "max-bundle" });
}

/** Makes the offer. It needs no candidates: the browser calls the box, never the box the browser. */
export async function offer(peer: RTCPeerConnection, { microphone, onStream }: PeerOptions): Promise<string> {
  for (let i = 0; i < streams; i++) {
    if (i === 0 && microphone) peer.addTransceiver(microphone, { direction: "sendrecv" });
    else peer.addTransceiver("audio", { direction: "recvonly" });
  }
  let count = 0;
  peer.ontrack = ({ track }) => onStream(count++, new MediaStream([track]));
  const description = await peer.createOffer();
  await peer.setLocalDescription(description);
  return description.sdp ?? "";
}

/** Trades the offer for the box's answer. */
export function exchange(code: string, sdp: string, asTv: boolean, timeoutMs: number): Promise<string> {
  // XMLHttpRequest, because fetch has no timeout of its own.
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    request.open("POST", roomUrl(code, asTv ? "/voice?watch=1" : "/voice"));
    request.setRequestHeader("Content-Type", "application/sdp");
    request.timeout = timeoutMs;
    request.onloadend = () =>
      request.status >= 200 && request.status < 300
        ? resolve(request.responseText)
        : reject(new ApiError("voice", request.status));
    request.send(sdp);
  });
}

export function accept(peer: RTCPeerConnection, sdp: string): Promise<void> {
  return peer.setRemoteDescription({ type: "answer", sdp });
}
