import type { Page } from "@playwright/test";

/**
 * Gives a page a cheap phone's auto-lock. After 30 s untouched, unless a video that Chromium would
 * stay awake for is playing, the page is hidden and its streams die with no error, until `wake`.
 * The first `wake` starts the lock, so that a slow machine has time to set the scene.
 */
export function autoLock(page: Page): Promise<unknown> {
  return page.addInitScript(() => {
    const streams: EventSource[] = [];
    let touched = Date.now();
    let locked = false;

    window.EventSource = class extends EventSource {
      constructor(url: string | URL) {
        super(url);
        streams.push(this);
        if (locked) this.close();
      }
    };
    Object.defineProperty(document, "hidden", { get: () => locked });

    function setLocked(value: boolean) {
      locked = value;
      touched = Date.now();
      document.documentElement.toggleAttribute("data-locked", locked);
      if (locked) document.documentElement.setAttribute("data-has-locked", "");
      if (locked) for (const stream of streams.splice(0)) stream.close();
      document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
    }

    const keptAwake = () =>
      Array.from(document.querySelectorAll("video")).some((video) => {
        const { width, height } = video.getBoundingClientRect();
        return (
          !video.paused &&
          !video.ended &&
          video.videoWidth > 0 &&
          width * height > (innerWidth * innerHeight) / 5
        );
      });

    addEventListener("touchstart", () => (touched = Date.now()), true);
    addEventListener("wake", () => {
      touched = Date.now();
      if (locked) setLocked(false);
    });
    const check = () => !locked && Date.now() - touched >= 30_000 && !keptAwake() && setLocked(true);
    addEventListener("wake", () => setInterval(check, 250), { once: true });
  });
}

export function wake(page: Page): Promise<unknown> {
  return page.evaluate(() => dispatchEvent(new Event("wake")));
}

/** Hides a page, as a lock or another tab does, or shows it again. */
export function setHidden(page: Page, hidden: boolean): Promise<unknown> {
  return page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  }, hidden);
}

/** Refuses the video that would keep the phone awake, as one that is saving power does. Give it to `prepare`. */
export function refuseVideo(page: Page): Promise<unknown> {
  return page.addInitScript(() => {
    HTMLMediaElement.prototype.play = () => Promise.reject(new DOMException("", "NotAllowedError"));
  });
}
