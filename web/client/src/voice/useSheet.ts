import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { closeSheet, openSheet, sheet } from "../room/route";

/**
 * Has the room show a sheet for as long as there is a `cause`, drawn anew when that changes.
 * `onDismiss` is called if anything else closes it: a tap, Back, a side pick or another sheet.
 */
export function useSheet<Cause>(
  cause: Cause | undefined | false,
  draw: (cause: Cause) => { title: string; body: ComponentChildren },
  onDismiss: () => void,
): void {
  useLayoutEffect(() => {
    if (!cause) return;
    const own = { name: "voice", ...draw(cause) } as const;
    openSheet(own);
    const stop = sheet.subscribe(() => {
      stop();
      onDismiss();
    });
    return () => {
      stop();
      if (sheet.get() === own) closeSheet();
    };
  }, [cause]);
}
