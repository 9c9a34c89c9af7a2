import { useObservable } from "../../lib/observable";
import { classes } from "../../lib/style";
import { Avatar } from "../Avatar";
import { Button } from "../controls";
import type { Question } from "./questions";
import { overSheet } from "./useQuestion";

/** A question and its answers, in the place of the dock or at the top of a sheet. */
export function Prompt({ question: { text, face, wordy, yes, no } }: { question: Question }) {
  return (
    <div class={classes("prompt", (wordy || !no) && "beside")}>
      <p role="alert">
        {face !== undefined && <Avatar face={face} />}
        {text}
      </p>
      <div class="side-by-side">
        {no && <Button onClick={no[1]}>{no[0]}</Button>}
        <Button look="button primary" onClick={yes[1]}>
          {yes[0]}
        </Button>
      </div>
    </div>
  );
}

export function SheetPrompt() {
  const question = useObservable(overSheet);
  return question ? <Prompt key={question.id} question={question} /> : null;
}
