import { expect } from "@playwright/test";
import type { Engine } from "../support/engines/engine";
import { unhurried } from "../support/fingers";
import { tones } from "./sound";

/** Runs in Firefox, whose AudioContext never starts on a machine with no sound card: it records instead. */
async function overhearRecording(candidates: number[]): Promise<number[]> {
  const rate = 48_000;
  const playing = [...document.querySelectorAll("audio")].filter((audio) => audio.srcObject && !audio.paused);
  const recordings = playing.map(async (audio) => {
    const recorder = new MediaRecorder(audio.srcObject as MediaStream);
    const recorded = new Promise<BlobEvent>((resolve) => recorder.addEventListener("dataavailable", resolve));
    recorder.start();
    setTimeout(() => recorder.stop(), 1000);
    const file = await (await recorded).data.arrayBuffer();
    return (await new OfflineAudioContext(1, 1, rate).decodeAudioData(file)).getChannelData(0);
  });
  // A stream that has carried nobody yet records nothing.
  const sounds = await Promise.all(recordings.map((each) => each.catch(() => new Float32Array())));

  function holds(sound: Float32Array, hertz: number): boolean {
    const window = rate / 20;
    for (let start = 0; start + window <= sound.length; start += window) {
      let [x, y, energy] = [0, 0, 0];
      sound.subarray(start, start + window).forEach((sample, i) => {
        x += sample * Math.cos((2 * Math.PI * hertz * i) / rate);
        y += sample * Math.sin((2 * Math.PI * hertz * i) / rate);
        energy += sample * sample;
      });
      // Loud, and more than half of it at this pitch.
      if (energy / window > 1e-4 && (2 * (x * x + y * y)) / window > energy / 2) return true;
    }
    return false;
  }
  return candidates.filter((hertz) => sounds.some((sound) => holds(sound, hertz)));
}

/** Joins the home room on plain HTTP, taps Listen, and waits to hear exactly these tones. */
export async function expectFirefoxToHear(firefox: Engine, url: string, wanted: number[]): Promise<void> {
  await firefox.open(`${url}/healthz`);
  await firefox.evaluate(`fetch("/api/me", { method: "POST", body: '{"name":"Chandra"}' }).then(() => {})`);
  await firefox.open(url);
  await firefox.evaluate(`!${unhurried}`);
  expect(await firefox.evaluate("isSecureContext")).toBe(false);

  // The page may still be settling, so that the button moves between finding and pressing it.
  const listen = `document.querySelector('.voice[data-link="off"] button')?.getBoundingClientRect().toJSON()`;
  async function tapListen() {
    const place = await firefox.evaluate<DOMRect | undefined>(listen);
    if (place) await firefox.press(place.x + 20, place.y + 20);
    return firefox.evaluate(`document.querySelector(".voice")?.dataset.link ?? "off"`);
  }
  await expect.poll(tapListen, { timeout: 60_000, intervals: [1000] }).not.toBe("off");
  const heard = () => firefox.evaluate(`(${overhearRecording})(${JSON.stringify(tones)})`);
  await expect.poll(heard, { timeout: 60_000 }).toEqual(wanted);
}
