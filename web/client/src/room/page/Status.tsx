import { pieceArt } from "../../board/art";
import { useObservable } from "../../lib/observable";
import { classes } from "../../lib/style";
import { useHere } from "../context";
import { refusal } from "../messages";
import type { Play } from "./usePlay";
import { spokenHint, spokenMove, statusLine } from "./wording";

/** Whose turn it is and what to tap; for a moment, why a tap was refused. */
export function Status({ play }: { play: Play }) {
  const here = useHere();
  const refused = useObservable(refusal.current);
  const { title, detail, yours, face } = here.format?.status ?? statusLine(here, play);
  return (
    <div class={classes("status", yours && "yours", here.game?.result && "ended")} tabIndex={-1}>
      {face && <img src={pieceArt[face]} alt="" />}
      <div class="status-words">
        <h2>{title}</h2>
        <p>{detail}</p>
      </div>
      {refused && (
        <p key={refused.id} class="status-refusal" aria-hidden="true">
          {refused.text}
        </p>
      )}
      <div class="visually-hidden" aria-live="polite" aria-atomic="true" data-announcer>
        {play.hint
          ? spokenHint(play.hint)
          : play.sent
            ? ""
            : `${spokenMove(here.game)} ${title} ${here.live && !here.live.passed ? "" : (detail ?? "")}`}
      </div>
    </div>
  );
}
