import type { Advice, Game } from "../api/protocol";
import type { Arrow } from "./Marks";

/** One arrow for each move advised in this turn, named for the first to think of it. */
export function adviceArrows(advice: Advice[], { id, ply }: Game): Arrow[] {
  const current = advice.filter((each) => each.game === id && each.ply === ply);
  const firsts = current.filter(({ move }, i) => current.findIndex((other) => other.move === move) === i);
  return firsts.map(({ move, name }) => {
    const others = current.filter((other) => other.move === move).length - 1;
    // The count comes first, as a long name is cut short.
    return { move, label: others > 0 ? `+${others} ${name}` : name };
  });
}
