import { classes } from "../../lib/style";
import { useArmed } from "../../lib/useArmed";
import { Button } from "../controls";
import type { Question } from "./questions";

/** A question and its answers, in the place of the dock. */
export function Prompt({ question: { text, wordy, yes, no } }: { question: Question }) {
  const { guard, area } = useArmed();
  return (
    <div class={classes("prompt", (wordy || !no) && "beside")}>
      <p role="alert">{text}</p>
      <div class="side-by-side" {...area}>
        {no && <Button onClick={guard(no[1])}>{no[0]}</Button>}
        <Button look="button primary" onClick={guard(yes[1])}>
          {yes[0]}
        </Button>
      </div>
    </div>
  );
}
