import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { classes } from "../lib/style";
import { Icon } from "./Icon";

interface Props {
  title: string;
  /** A sheet that turns to another page keeps its place on the screen, and whom to give the focus back to. */
  page?: string;
  closeLabel: string;
  onClose(): void;
  /** Takes the whole height, for content whose size changes. */
  tall?: boolean;
  /** Stays in view under the title. */
  banner?: ComponentChildren;
  children: ComponentChildren;
}

const focusable = "a[href], button, input, select, textarea, summary, [tabindex]";

/** A dialog that rises from the bottom of a phone. iPhones before iOS 15.4 have no <dialog>. */
export function Sheet({ title, page, closeLabel, onClose, tall, banner, children }: Props) {
  const heading = useId();
  const sheet = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    // The page under the sheet is inert until this render is over, and another sheet may have opened by then.
    const giveBack = () => document.activeElement === document.body && opener?.focus();
    return () => void Promise.resolve().then(giveBack);
  }, []);

  useLayoutEffect(() => {
    (sheet.current?.querySelector<HTMLElement>("[data-autofocus]") ?? sheet.current)?.focus();
  }, [page]);

  // On the document, because focus falls to the body when the focused control goes away.
  useLayoutEffect(() => {
    function onKeyDown(event: KeyboardEvent) {
      if (event.key === "Escape") onClose();
      if (event.key === "Tab" && sheet.current) keepFocusInside(sheet.current, event);
    }
    document.addEventListener("keydown", onKeyDown);
    return () => document.removeEventListener("keydown", onKeyDown);
  }, [onClose]);

  function onBackdrop(event: JSX.TargetedMouseEvent<HTMLElement>) {
    if (event.target === event.currentTarget) onClose();
  }

  return (
    // biome-ignore lint/a11y: a tap outside only repeats what the close button and Escape do
    <div class="backdrop" onClick={onBackdrop}>
      <div
        class={classes("sheet", tall && "tall")}
        role="dialog"
        aria-modal="true"
        aria-labelledby={heading}
        tabIndex={-1}
        ref={sheet}
      >
        <div class="sheet-head">
          <h1 id={heading}>{title}</h1>
          <button type="button" class="sheet-close" aria-label={closeLabel} onClick={onClose}>
            <Icon name="close" />
          </button>
        </div>
        {banner}
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
        <div key={page} class="sheet-body" tabIndex={0}>
          {children}
        </div>
      </div>
    </div>
  );
}

function keepFocusInside(sheet: HTMLElement, event: KeyboardEvent) {
  const stops = Array.from(sheet.querySelectorAll<HTMLElement>(focusable)).filter(
    (element) =>
      element.tabIndex >= 0 && !element.matches(":disabled") && element.getClientRects().length > 0,
  );
  const [first, last] = [stops[0], stops[stops.length - 1]];
  const active = document.activeElement;
  if (active === sheet || !sheet.contains(active) || active === (event.shiftKey ? first : last)) {
    event.preventDefault();
    (event.shiftKey ? last : first)?.focus();
  }
}
