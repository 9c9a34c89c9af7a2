import { useSeconds } from "../../../api/clock";
import type { Clock, Game, Side, Teams } from "../../../api/protocol";
import { parsePosition, sides } from "../../../board/notation";
import { t } from "../../../i18n";
import { play } from "../../../sound";
import { type Here, useHere } from "../../context";
import { Button, Choices } from "../../controls";
import { refusal } from "../../messages";
import type { Line } from "../../page/wording";
import type { Format, NotesState } from "../format";
import { Onlooker, openLineup, SitOutButton } from "../Onlooker";
import { gamesInTheWay } from "../running";
import { ownProposal, teamQuestion } from "./proposals";
import { teamName } from "./TeamsSheet";
import { TeamTools } from "./TeamTools";
import { hasVoted, movesVoted, sideOf } from "./votes";

/** The room with this phone's people acting for their teams. */
export function withTeams(here: Here, teams: Teams, notes: NotesState): Here {
  const { room, mine, live, onMain } = here;
  const needed = mine.some((id) => sideOf(teams, id));
  const atOwnGame = here.side !== undefined;
  if (teams.stage === "gathering") return { ...here, format: { needed, ...gathering(here, teams) } };

  // The teams' questions are asked here, and not those of two people at a board.
  const games = here.games.filter((game) => game !== room.game);
  if (!onMain) return { ...here, games, format: { needed, dock: atOwnGame ? undefined : <Onlooker /> } };

  const seats: Format["seats"] = {};
  for (const side of sides) {
    const yours = mine.some((id) => teams[side].includes(id));
    seats[teams.ids[side]] = { note: teams.holds[side] && <Held clock={teams.holds[side]} />, yours };
  }
  if (!live) return { ...here, games, format: { seats, ...over(here) } };

  const on = (side: Side) => mine.filter((id) => teams[side].includes(id));
  const side = [live.turn, ...sides].find((each) => on(each).length > 0);
  const member = (id: string) => on(sides.find((each) => teams.ids[each] === id) ?? live.turn)[0];
  const acting: Here = {
    ...here,
    games,
    side,
    myTurn: side === live.turn && !live.pause,
    sendAs: (id, command) => here.sendAs(mine.includes(id) ? id : (member(id) ?? id), command),
  };
  const format: Format = {
    seats,
    needed,
    line: <p class="next">{(side && ownProposal(here, teams, live, side)) ?? remark(here, teams, live)}</p>,
    question: teamQuestion(acting, teams, live, notes),
    dock: side ? <TeamTools teams={teams} game={live} side={side} /> : <Onlooker />,
    status: live.pause ? undefined : theirTurn(here, teams, live),
    ...(acting.myTurn && voting(here, teams, live, on(live.turn), notes)),
  };
  return { ...acting, format };
}

/** `voters` are this phone's people on the side to move. The board passes from each to the next. */
function voting(here: Here, teams: Teams, game: Game, voters: string[], [notes, note]: NotesState): Format {
  const { room, briefName, sendAs } = here;
  const turnOf = (id: string) => `${game.id} ${game.ply} ${id}`;
  const voter =
    voters.find((id) => notes.voter === turnOf(id)) ??
    voters.find((id) => !hasVoted(room, id)) ??
    voters[0] ??
    room.you;
  const who = (id: string) => (id === room.you && voters.length === 1 ? t("room.you") : briefName(id));

  async function vote(move: string) {
    refusal.clear();
    if (!(await sendAs(voter, { type: "vote", game: game.id, ply: game.ply, move }))) return;
    play("tick");
    const next = voters.find((id) => id !== voter && !hasVoted(room, id)) ?? voter;
    note({ ...notes, voter: turnOf(next) });
  }

  const arrows = Array.from(movesVoted(room), ([move, [first = "", ...more]]) => ({
    move,
    tone: [first, ...more].includes(voter) ? ("chosen" as const) : ("vote" as const),
    label: more.length > 0 ? t("formats.votes", { count: more.length + 1 }) : who(first),
  }));
  const how = game.turn === "bagh" ? "hunt" : parsePosition(game.position).inHand > 0 ? "place" : "step";
  const warning = game.passed ? "passed" : game.timeouts[game.turn] === 2 && "lastChance";
  const alone = voters.length === 1 && voter === room.you;
  const format: Format = {
    controls: { arrows, onMove: vote, confirm: false },
    status: hasVoted(room, voter)
      ? { title: voted(teams), detail: t("formats.vote.change"), face: game.turn }
      : {
          title: t(alone ? "formats.vote.yours" : "formats.vote.for", { name: briefName(voter) }),
          detail: t(warning ? `room.turn.${warning}` : `formats.vote.${how}`),
          yours: true,
          face: game.turn,
        },
  };
  if (voters.length === 1) return format;

  const options = voters.map((id) => ({ value: id, label: `${hasVoted(room, id) ? "✓ " : ""}${who(id)}` }));
  const choose = (id: string) => note({ ...notes, voter: turnOf(id) });
  const line = (
    <Choices look="voters" label={t("formats.vote.who")} options={options} value={voter} set={choose} />
  );
  return { ...format, line };
}

const voted = ({ voted, voters }: Teams) => t("formats.voted", { count: voted, voters });

function theirTurn({ briefName }: Here, teams: Teams, game: Game): Line {
  const name = briefName(game[game.turn]);
  const title = t("formats.vote.theirs", { name });
  if (teams.holds[game.turn]) return { title, detail: t("room.turn.held", { name }) };
  if (game.drawOffer)
    return { title, detail: t("room.draw.offered", { name: briefName(game[game.drawOffer]) }) };
  return { title, detail: voted(teams) };
}

/** How the last vote went, or until there is one, whose side this phone is on. */
function remark(here: Here, teams: Teams, game: Game): string {
  const [winner, second] = teams.lastVote;
  if (!winner || game.lastByBox) return ownTeam(here, teams);
  const voters = teams.lastVote.reduce((sum, { votes }) => sum + votes, 0);
  const kind = second?.votes === winner.votes ? "tie" : "won";
  return t(`formats.lastVote.${kind}`, { count: winner.votes, voters });
}

function ownTeam({ room }: Here, teams: Teams): string {
  const side = sideOf(teams, room.you);
  if (!side) return t("formats.teams.watching");
  return t("formats.teams.yours", { name: teamName(teams, side), side: t(`room.side.${side}`) });
}

function Held({ clock }: { clock: Clock | null }) {
  return <>{t("room.seat.held", { seconds: useSeconds(clock) ?? 0 })}</>;
}

function gathering(here: Here, teams: Teams): Format {
  const { room, live, side } = here;
  const waiting = t(gamesInTheWay(room) > 0 ? "formats.teams.afterGames" : "formats.teams.nobody");
  const wait = { text: waiting, clock: teams.clock ?? undefined, label: t("formats.teams"), act: openLineup };
  if (side) return { wait };
  const dock = (
    <Onlooker>
      <SitOutButton />
    </Onlooker>
  );
  if (live) return { wait, dock };
  return {
    status: { title: t("formats.teams.next"), detail: ownTeam(here, teams) },
    overlay: null,
    wait,
    dock,
  };
}

function over({ isHost }: Here): Format {
  return {
    line: <p class="next">{t(isHost ? "formats.teams.points" : "formats.teams.hostDecides")}</p>,
    overlay: null,
    dock: <Onlooker>{isHost && <ReturnGame />}</Onlooker>,
  };
}

function ReturnGame() {
  const { send } = useHere();
  return (
    <>
      <Button look="button primary" onClick={() => send({ type: "returnGame" })}>
        {t("formats.teams.return")}
      </Button>
      <Button look="tool" icon="flag" onClick={() => send({ type: "endFormat" })}>
        {t("formats.teams.done")}
      </Button>
    </>
  );
}
