import { useEffect, useRef } from "preact/hooks";
import type { Here } from "../context";
import { useChange } from "./useChange";

/** What a player needs next. The end has the result and no button, which a key pressed twice would set off. */
function target({ board, game, myPick, playing }: Here): string | undefined {
  if (myPick) return ".overlay .side-card";
  if (playing.length === 0) return undefined;
  if (board.phase === "result") return ".status";
  return game?.pause ? ".overlay .card" : '.board-points [tabindex="0"]';
}

/** Takes the keyboard's focus along as a game is picked, begun and ended, each of which removes what had it. */
export function useFocus(here: Here): void {
  // Before the first key or tap there is no focus to lose, and a ring would only puzzle.
  const used = useRef(false);
  useEffect(() => {
    const note = () => (used.current = true);
    addEventListener("focusin", note);
    return () => removeEventListener("focusin", note);
  }, []);

  const selector = target(here);
  useChange(`${here.board.id} ${selector}`, () => {
    // After the draw in which a sheet that was over the board has closed.
    setTimeout(() => {
      const wanted = selector && document.querySelector<HTMLElement>(`main:not([inert]) ${selector}`);
      if (wanted && used.current) wanted.focus({ preventScroll: true });
    });
  });
}
