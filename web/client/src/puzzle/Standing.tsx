// What a solver has to show for it.

import star from "@art/star.svg";
import sun from "@art/sun.svg";
import { gradeSteps, type Puzzles } from "../api/protocol";
import { t } from "../i18n";
import { Avatar } from "../room/Avatar";
import { Name } from "../room/Name";
import { Petals } from "../room/page/Celebration";
import type { At } from "./useDesk";

export function Level({ standing: { grade, steps, solved } }: { standing: Puzzles }) {
  return (
    <div class="puzzle-standing puzzle-level">
      <b>{t("puzzle.level", { grade })}</b>
      <span class="puzzle-steps" role="img" aria-label={t("puzzle.steps", { steps, all: gradeSteps })}>
        {Array.from({ length: gradeSteps }, (_, i) =>
          i < steps ? <img key={i} src={star} alt="" /> : <i key={i} />,
        )}
      </span>
      <span class="dim">{t("puzzle.count", { count: solved })}</span>
    </div>
  );
}

export function Solvers({ standing: { daily, streak } }: { standing: Puzzles }) {
  return (
    <div class="puzzle-standing">
      {streak > 0 && (
        <b class="puzzle-streak">
          <img src={sun} alt="" />
          {t("puzzle.streak", { count: streak })}
        </b>
      )}
      <span class="dim">{t(daily.solvers.length > 0 ? "puzzle.solvers" : "puzzle.solvers.none")}</span>
      {daily.solvers.map(({ id, name, face }) => (
        <span key={id} class="puzzle-solver">
          <Avatar face={face} />
          <Name of={name} />
        </span>
      ))}
    </div>
  );
}

/** Petals for any puzzle, and a medal for the day's or for a new level. The words under the board say the same. */
export function Prize({ at: { tab, attempt, standing } }: { at: At }) {
  return (
    <div class="celebration" aria-hidden="true">
      <Petals />
      {(tab === "daily" || attempt.rose) && (
        <div class="medal">
          <div>
            <img src={tab === "daily" ? sun : star} alt="" />
          </div>
          <b>
            {tab === "daily"
              ? t("puzzle.streak", { count: standing.streak })
              : t("puzzle.level", { grade: standing.grade })}
          </b>
        </div>
      )}
    </div>
  );
}
