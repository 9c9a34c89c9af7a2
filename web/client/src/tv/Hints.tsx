import type { Hint, Key } from "../api/generated/scene";
import { Words } from "./Words";

const triangle = "M17 0L-10 15V-15z";
const turns: Partial<Record<Key, number>> = { down: 90, left: 180, up: 270 };

function KeyCap({ of }: { of: Key }) {
  if (of === "ok") return <kbd>OK</kbd>;
  return (
    <kbd>
      <svg viewBox="-30 -30 60 60" aria-hidden="true">
        {of === "back" ? (
          <>
            <path d="M-18-7L-5-17V3z" />
            <path class="tail" d="M-6-7Q14-9 14 3Q14 14-6 13" />
          </>
        ) : (
          <path d={triangle} transform={`rotate(${turns[of] ?? 0})`} />
        )}
      </svg>
    </kbd>
  );
}

/** The strip that says what the remote's keys do. */
export function Hints({ hints }: { hints: Hint[] }) {
  return (
    <ul class="tv-hints">
      {hints.map(({ keys, words }) => (
        <li key={keys[0]} data-key={keys[0]}>
          {keys.map((key) => (
            <KeyCap key={key} of={key} />
          ))}
          <Words of={words} />
        </li>
      ))}
    </ul>
  );
}
