import type { ComponentChildren, JSX } from "preact";
import { useId, useState } from "preact/hooks";
import { explain } from "../api/http";
import { classes } from "../lib/style";

export interface TextFormProps {
  label: string;
  action: string;
  initial?: string;
  /** Shown until the form has a problem of its own. */
  problem?: string;
  capitals?: "words" | "characters";
  /** What this throws is shown under the field, and the text stays. */
  submit(text: string): Promise<unknown>;
  /** More to fill in, between the field and the button. */
  children?: ComponentChildren;
}

/** One field and its button. */
export function TextForm({
  label,
  action,
  initial = "",
  problem,
  capitals = "words",
  submit,
  children,
}: TextFormProps) {
  const id = useId();
  const [text, setText] = useState(initial);
  const [failure, setFailure] = useState<unknown>();
  const [busy, setBusy] = useState(false);
  const shown = failure ? explain(failure) : problem;

  async function onSubmit(event: JSX.TargetedSubmitEvent<HTMLFormElement>) {
    event.preventDefault();
    if (busy) return;
    setBusy(true);
    setFailure(undefined);
    await submit(text).catch(setFailure);
    setBusy(false);
  }

  return (
    <form class="text-form" onSubmit={onSubmit}>
      <label for={id}>{label}</label>
      <input
        id={id}
        class="field"
        value={text}
        dir="auto"
        autocomplete="off"
        autocapitalize={capitals}
        spellcheck={false}
        enterkeyhint="go"
        aria-invalid={Boolean(shown)}
        aria-describedby={`${id}-problem`}
        data-autofocus
        onInput={(event) => setText(event.currentTarget.value)}
      />
      <p id={`${id}-problem`} class="problem" role="alert">
        {shown}
      </p>
      {children}
      <button type="submit" class={classes("button primary wide", busy && "busy")}>
        {action}
      </button>
    </form>
  );
}
