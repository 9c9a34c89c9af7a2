/** As slow as an elder's double tap. */
const doubleTapMs = 600;

/**
 * Many people tap everything twice. Returns a function to call when a tap has changed what lies under
 * the finger: it covers that spot until the second tap would have come.
 */
export function watchTaps(): () => void {
  let last: MouseEvent | undefined;
  addEventListener("click", (event) => (last = event), true);

  return () => {
    // A key's click has no detail, and no place.
    if (!last?.detail) return;
    const left = last.timeStamp + doubleTapMs - performance.now();
    if (left <= 0) return;
    const cover = document.body.appendChild(document.createElement("div"));
    cover.className = "tap-cover";
    cover.style.left = `${last.clientX}px`;
    cover.style.top = `${last.clientY}px`;
    // The focus stays where it is.
    cover.onmousedown = (event) => event.preventDefault();
    setTimeout(() => cover.remove(), left);
  };
}
