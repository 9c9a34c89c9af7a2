// Notes where controls appear, go away, move or change their words.
import type { Change } from "./rule";

export const controls = "button, a[href], input, select, textarea, label, summary, [data-taps]";

/** Longer than it takes to notice that the screen has changed and hold a tap back. */
const noticeMs = 500;
/** Someone who has just asked for a change is waiting for it, and is quicker. */
const expectedMs = 200;
/** A finger that has been down for longer has had time to see what is under it. */
const longestPressMs = 3000;

interface Look {
  words: string;
  /** In the page's layout, which scrolling and animations leave alone. */
  x: number;
  y: number;
  area: DOMRect;
}

function lookOf(control: HTMLElement): Look {
  let [x, y] = [control.offsetWidth / 2, control.offsetHeight / 2];
  for (let at: HTMLElement | null = control; at; at = at.offsetParent as HTMLElement | null) {
    x += at.offsetLeft;
    y += at.offsetTop;
  }
  const words = control.dataset.taps ? "" : (control.getAttribute("aria-label") ?? control.textContent ?? "");
  // A count that ticks does not make it another control.
  return { words: words.replace(/\d/g, ""), x, y, area: control.getBoundingClientRect() };
}

function alike(a: Look | undefined, b: Look | undefined): boolean {
  if (!a || !b || a.words !== b.words) return false;
  return Math.abs(a.x - b.x) < a.area.width / 2 && Math.abs(a.y - b.y) < a.area.height / 2;
}

/** A board is one control, which is there even while its points are not. */
function survey(): Map<Element, Look> {
  const looks = new Map<Element, Look>();
  for (const control of Array.from(document.querySelectorAll<HTMLElement>(controls))) {
    const hidden = control.parentElement?.closest("[inert], [data-taps]") || !control.offsetWidth;
    if (!hidden) looks.set(control, lookOf(control));
  }
  return looks;
}

export function watchChanges() {
  let looks = survey();
  let changes: Change[] = [];
  let expected = false;

  new MutationObserver(() => {
    const [before, now] = [looks, performance.now()];
    const until = now + (expected ? expectedMs : noticeMs);
    looks = survey();
    changes = changes.filter((change) => change.until > now - longestPressMs);
    const note = (look: Look, control: Element) => {
      if (!alike(before.get(control), looks.get(control))) changes.push({ area: look.area, until });
    };
    before.forEach(note);
    looks.forEach(note);
  }).observe(document.body, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: ["class", "hidden", "inert", "open"],
  });

  // These move things without a mutation, and the next mutation must not be blamed for it.
  for (const event of ["scroll", "resize", "animationend"])
    addEventListener(event, () => (looks = survey()), true);

  return {
    recent: (): readonly Change[] => changes,
    /** Whatever changes before the browser's next task is the user's own doing. */
    expect() {
      expected = true;
      setTimeout(() => (expected = false));
    },
  };
}
