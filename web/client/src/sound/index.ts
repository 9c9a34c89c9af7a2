// The game's sounds, synthesised on the spot: there is nothing to download.
import { remembered } from "../lib/memory";
import { buzzes, type Cue, type Note, notes } from "./cues";

export type { Cue };

let audio: AudioContext | undefined;
let tapped = false;
const muted = remembered("muted", false);

export function isMuted(): boolean {
  return muted.get();
}

/** Silences sounds, and remembers it. Buzzes stay: they are how a quiet phone says "your turn". */
export function setMuted(value: boolean): void {
  muted.set(value);
  if (tapped) unlock();
}

/** Sounds and buzzes a cue. Until the first tap browsers allow neither, and it does nothing. */
export function play(cue: Cue): void {
  const buzz = buzzes[cue];
  if (buzz && tapped) navigator.vibrate?.(buzz);
  // Notes given to a suspended context would all sound at once when it resumes.
  if (muted.get() || audio?.state !== "running") return;
  for (const note of notes[cue]) strike(audio, note);
}

function strike(context: AudioContext, [start, seconds, hz, volume, toHz = hz]: Note): void {
  const from = context.currentTime + start;
  const until = from + seconds;
  const tone = context.createOscillator();
  const envelope = context.createGain();
  tone.type = "triangle";
  tone.frequency.setValueAtTime(hz, from);
  tone.frequency.exponentialRampToValueAtTime(toHz, until);
  envelope.gain.setValueAtTime(0, from);
  envelope.gain.linearRampToValueAtTime(volume, from + 0.005);
  envelope.gain.exponentialRampToValueAtTime(0.001, until);
  tone.connect(envelope);
  envelope.connect(context.destination);
  tone.start(from);
  tone.stop(until);
}

// Runs at every tap, because iOS suspends the context again after each lock or call.
function unlock(): void {
  tapped = true;
  if (muted.get() || !window.AudioContext) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => undefined);
}

for (const gesture of ["click", "touchend", "keydown"]) document.addEventListener(gesture, unlock, true);
