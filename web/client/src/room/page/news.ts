// What happened to this phone's people, which the box keeps until they have seen it.
import type { News } from "../../api/protocol";
import { hasString, t } from "../../i18n";
import { brief, isTeam } from "../brief";

/** What a phone can see without being told. */
export interface InView {
  /** The id of the game on the screen, if anyone may be looking at it. */
  game?: string;
  queue: string[];
  /** The evening has just been finished, for all to see. */
  finale?: boolean;
}

/** A forfeit is always told: whoever ran out of time was not looking. */
export function goesWithoutSaying({ code, game, player }: News, view: InView): boolean {
  if (code === "result") return game !== undefined && game === view.game;
  if (code === "line_cleared") return Boolean(view.finale);
  return code === "missed_call" && !view.queue.includes(player);
}

/** It costs nothing, and mostly comes in mid-game, so it goes by itself once it has been in view. */
export function isSlight({ code }: News): boolean {
  return code === "draw_declined" || code === "draw_lapsed" || code === "invite_declined";
}

/** Words it for the person whom it happened to, who is called `name`. */
export function wordNews({ code, other, outcome, reason, points }: News, name: string): string {
  const values = { other: other?.name ? brief(other.name) : t("room.someone") };
  if (!outcome) return t(`people.news.${code}`, values);

  // A team's name is gone once the teams are.
  const team = isTeam(other?.id) ? "team." : "";
  const own = `people.news.why.${reason}`;
  const loser = team
    ? t(outcome === "won" ? "people.news.team.theirs" : "people.news.team.yours")
    : outcome === "won"
      ? values.other
      : name;
  const why =
    outcome === "lost" && !team && hasString(own) ? t(own) : t(`room.reason.${reason}`, { name: loser });
  const told = t(`people.news.${team}${outcome}`, { ...values, why });
  return points ? `${told} ${t("people.news.points", { points })}` : told;
}
