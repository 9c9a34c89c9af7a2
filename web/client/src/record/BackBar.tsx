import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { useBack } from "../lib/back";

interface Props {
  label: string;
  onBack(): void;
  children?: ComponentChildren;
}

/** The top of a page that a list has opened. It takes the focus, and the phone's Back button. */
export function BackBar({ label, onBack, children }: Props) {
  useBack(onBack);
  const back = useRef<HTMLButtonElement>(null);
  useEffect(() => back.current?.focus(), []);
  return (
    <div class="past-top">
      <button ref={back} type="button" class="past-back" onClick={onBack}>
        {label}
      </button>
      {children}
    </div>
  );
}
