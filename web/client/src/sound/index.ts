// The game's sounds, which are fetched only once they can be heard. Keep within Chromium 53.
import files from "@sounds";
import { remembered } from "../lib/memory";
import { buzzes, type Cue } from "./cues";

export type { Cue };

let audio: AudioContext | undefined;
let limiter: DynamicsCompressorNode;
let tapped = false;
let loading = false;
const loaded: Record<string, AudioBuffer> = {};
const muted = remembered("muted", false);

export function isMuted(): boolean {
  return muted.get();
}

/** Silences sounds, and remembers it. Buzzes stay: they are how a quiet phone says "your turn". */
export function setMuted(value: boolean): void {
  muted.set(value);
  if (tapped) prepare();
}

/** Sounds and buzzes a cue. Until the first tap most browsers allow neither, and it does nothing. */
export function play(cue: Cue, gain = 1): void {
  const buzz = buzzes[cue];
  if (buzz && tapped) navigator.vibrate?.(buzz);
  const buffer = loaded[cue];
  // Sounds given to a suspended context would all play at once when it resumes.
  if (!buffer || muted.get() || audio?.state !== "running") return;
  const source = audio.createBufferSource();
  const level = audio.createGain();
  source.buffer = buffer;
  level.gain.value = gain;
  source.connect(level).connect(limiter);
  source.start();
}

/** Gets ready to play. Every tap does this, because iOS suspends the context again after each lock or call. */
export function prepare(): void {
  if (muted.get() || !window.AudioContext) return;
  if (!audio) {
    audio = new AudioContext();
    // A roar, "your turn" and the dhol may all come at once.
    limiter = audio.createDynamicsCompressor();
    limiter.threshold.value = -5;
    limiter.knee.value = 0;
    limiter.connect(audio.destination);
  }
  if (audio.state !== "running") audio.resume().catch(() => undefined);
  if (!loading) void load(audio);
}

/** One at a time, so that a move never waits for a connection. What fails is left for the next call. */
async function load(context: AudioContext): Promise<void> {
  loading = true;
  try {
    for (const [cue, url] of files) {
      loaded[cue] ??= await context.decodeAudioData(await (await fetch(url)).arrayBuffer());
    }
  } catch {
    // The game goes on without.
  }
  loading = false;
}

function onTap(): void {
  tapped = true;
  prepare();
}

for (const gesture of ["click", "touchend", "keydown"]) document.addEventListener(gesture, onTap, true);
