import type { Here } from "../context";
import { withCup } from "./cup/withCup";
import type { NotesState } from "./format";
import { withTeams } from "./teams/withTeams";

/** The room as this phone sees it while it plays in teams or for a cup. */
export function shape(here: Here, notes: NotesState): Here {
  const { teams, cup } = here.room;
  if (teams) return withTeams(here, teams, notes);
  return cup ? withCup(here, cup, notes) : here;
}
