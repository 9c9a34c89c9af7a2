// What a team is asked. Resigning and draws take most of it; anyone may agree to a pause.
import type { Game, Side, Teams } from "../../../api/protocol";
import { opponent, sides } from "../../../board/notation";
import { t } from "../../../i18n";
import type { Here } from "../../context";
import type { Question } from "../../page/questions";
import type { NotesState } from "../format";
import { type Proposal, support } from "./votes";

/** Adds the voice of the first on this phone who has not given it. */
export function proposer({ room, mine, sendAs }: Here, teams: Teams, game: Game, side: Side, type: Proposal) {
  const { backers, count, needed } = support(room, teams[side], type);
  const own = mine.filter((id) => teams[side].includes(id));
  const next = own.find((id) => !backers.includes(id));
  const given = own.filter((id) => backers.includes(id));
  async function withdraw() {
    for (const id of given) await sendAs(id, { type: "withdrawProposal", game: game.id });
  }
  return {
    /** While this phone's voice waits for others. */
    withdraw: given.length > 0 && count < needed ? withdraw : undefined,
    backers,
    count,
    needed,
    next,
    counted: (label: string) => (count > 0 ? `${label} ${count}/${needed}` : label),
    // Asking again has the box count again, which matters once a teammate has gone.
    send: () => sendAs(next ?? own[0] ?? room.you, { type, game: game.id }),
  };
}

/** What this phone has proposed and is waiting on, in words. */
export function ownProposal(here: Here, teams: Teams, game: Game, side: Side): string | undefined {
  for (const type of ["resign", "offerDraw"] as const) {
    const { withdraw, count, needed } = proposer(here, teams, game, side, type);
    if (withdraw) return t(`formats.asking.${type}`, { count, needed });
  }
  return undefined;
}

export function teamQuestion(here: Here, teams: Teams, game: Game, notes: NotesState): Question | undefined {
  return sides
    .filter((side) => here.mine.some((id) => teams[side].includes(id)))
    .map((side) => offered(here, teams, game, side) ?? proposed(here, teams, game, side, notes))
    .find(Boolean);
}

/** By the other team. */
function offered(here: Here, teams: Teams, game: Game, side: Side): Question | undefined {
  const name = here.briefName(game[opponent(side)]);
  if (game.drawOffer === opponent(side)) {
    const yes = proposer(here, teams, game, side, "acceptDraw");
    const no = proposer(here, teams, game, side, "declineDraw");
    return {
      id: `draw ${game.id}`,
      text: t("room.draw.offered", { name }),
      yes: [yes.counted(t("room.draw.accept")), yes.send],
      no: [no.counted(t("room.playOn")), no.send],
    };
  }
  if (game.pauseRequest !== opponent(side) || game.pause) return undefined;
  const answer = (type: "pause" | "declinePause") => () => here.sendAs(game[side], { type, game: game.id });
  return {
    id: `pause ${game.id}`,
    text: t("room.pause.asked", { name }),
    yes: [t("room.pause.agree"), answer("pause")],
    no: [t("room.playOn"), answer("declinePause")],
  };
}

/** By a teammate. Saying no is saying nothing, so only this phone knows of it. */
function proposed(here: Here, teams: Teams, game: Game, side: Side, [notes, note]: NotesState) {
  const { dismissed = [] } = notes;
  for (const type of ["resign", "offerDraw"] as const) {
    const { backers, count, needed, next, send } = proposer(here, teams, game, side, type);
    const [first] = backers;
    const id = `${type} ${game.id} ${game.ply} ${first}`;
    if (!first || !next || dismissed.includes(id)) continue;
    const news = t(`formats.proposed.${type}`, { name: here.briefName(first), count, needed });
    const agree: Question["yes"] = [t(type === "resign" ? "room.resign" : "room.draw"), send];
    const question: Question = {
      id: `${id} ${next}`,
      text: next === here.room.you ? news : t("formats.for", { name: here.briefName(next), news }),
      // The bright button is the one that a child taps without reading.
      no: agree,
      yes: [t("room.playOn"), () => note({ ...notes, dismissed: [...dismissed, id] })],
    };
    return question;
  }
  return undefined;
}
