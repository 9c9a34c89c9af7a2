import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../i18n";
import { useBack } from "../lib/back";
import { explain } from "./api";

export interface Action {
  busy: boolean;
  done: boolean;
  error?: unknown;
  run(work: () => Promise<unknown>): void;
}

/** One request at a time, and how it went. */
export function useAction(): Action {
  const [progress, setProgress] = useState<Omit<Action, "run">>({ busy: false, done: false });
  function run(work: () => Promise<unknown>) {
    if (progress.busy) return;
    setProgress({ busy: true, done: false });
    work().then(
      () => setProgress({ busy: false, done: true }),
      (error) => setProgress({ busy: false, done: false, error }),
    );
  }
  return { ...progress, run };
}

export function submit(handler: () => void) {
  return (event: JSX.TargetedEvent<HTMLFormElement>) => {
    event.preventDefault();
    handler();
  };
}

/** Says how an action is going. It is always there, so that screen readers hear it change. */
export function Outcome({ of, done }: { of: Action; done?: string }) {
  return (
    <div role="status" class="outcome">
      {of.busy && <p class="dim">{t("owner.wait")}</p>}
      {of.error !== undefined && <p class="note bad">{explain(of.error)}</p>}
      {of.done && done && <p class="note good">{done}</p>}
    </div>
  );
}

interface ConfirmProps {
  yes: string;
  onYes(): Promise<unknown>;
  onNo(): void;
  children: ComponentChildren;
}

/** Asks before something that is hard to undo. */
export function Confirm({ yes, onYes, onNo, children }: ConfirmProps) {
  const action = useAction();
  useBack(onNo);
  const question = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => question.current?.focus(), []);
  return (
    <div class="stack">
      <div class="stack question" tabIndex={-1} ref={question}>
        {children}
      </div>
      <button type="button" class="button danger wide" onClick={() => action.run(onYes)}>
        {yes}
      </button>
      <button type="button" class="button wide" disabled={action.busy} onClick={onNo}>
        {t("owner.back")}
      </button>
      <Outcome of={action} />
    </div>
  );
}
