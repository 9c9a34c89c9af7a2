import { Lazy, parts } from "../Lazy";
import { Ways } from "./Ways";

/** The one place where the host chooses how the room plays. */
export function HowWePlay() {
  return (
    <div class="stack">
      <Ways />
      <Lazy part={parts.evening}>{({ Closing }) => <Closing />}</Lazy>
    </div>
  );
}
