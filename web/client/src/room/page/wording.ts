// Puts the state of the room into words.
import { computerId, type Game, type Result, type Side } from "../../api/protocol";
import { opponent, parseMove, parsePosition } from "../../board/notation";
import { t } from "../../i18n";
import type { Here } from "../context";
import { isLastGameOn, openAsk } from "../places";
import type { Play } from "./usePlay";

export interface Line {
  title: string;
  detail?: string;
  /** It asks something of this phone. */
  yours?: boolean;
  /** The piece to show beside it, for those who do not read yet. */
  face?: Side;
}

export function clockName(seconds: number): string {
  return seconds ? t("room.seconds", { seconds }) : t("room.noClock");
}

export function statusLine(here: Here, play: Play): Line {
  const { room, game, onMain, briefName, myPick } = here;
  if (onMain && room.call) {
    return { title: t("room.call", { name: briefName(room.call.player) }), detail: t("room.call.detail") };
  }
  if (game?.result) return resultLine(here, game, game.result);
  if (game) return turnLine(here, game, play);
  if (room.phase === "picking") {
    const name = briefName(room.challenger);
    if (room.picked) {
      return {
        title: t("room.pick.made", { name, side: t(`room.side.${room.picked}`) }),
        detail: t("room.pause.waitingFor", { names: briefName(room.holder) }),
      };
    }
    const side = t(here.player(room.challenger)?.little ? "room.side.bagh" : "room.side.bakri");
    if (myPick)
      return { title: t("room.pick.yours", { name }), detail: t("room.pick.detail", { side }), yours: true };
    return { title: t("room.pick.theirs", { name }), detail: t("room.pick.soon") };
  }
  if (isLastGameOn(room)) return { title: t("room.wait.over") };
  const waiting = room.holder || openAsk(room)?.from;
  if (!waiting) return { title: t("room.wait.free"), detail: t("room.wait.freeDetail") };
  if (waiting === room.you) return { title: t("room.wait.you"), detail: t("room.wait.youDetail") };
  return { title: t("room.wait.them", { name: briefName(waiting) }), detail: t("room.wait.themDetail") };
}

export function resultLine({ briefName }: Here, game: Game, result: Result): Line {
  const { winner, reason, struck } = result;
  const loser = winner === "draw" ? "" : briefName(game[opponent(winner)]);
  const why = t(`room.reason.${reason}`, { name: loser });
  if (result.void) return { title: t("room.result.void"), detail: t("room.result.early", { why }) };
  return {
    title:
      winner === "draw" ? t("room.result.draw") : t("room.result.wins", { name: briefName(game[winner]) }),
    face: winner === "draw" ? undefined : winner,
    detail: struck ? t("room.result.struck") : result.star ? t("room.result.star") : why,
  };
}

function turnLine(here: Here, game: Game, play: Play): Line {
  if (game.pause) return { title: t("room.paused") };
  const turn = play.sent ? opponent(game.turn) : game.turn;
  const yours = here.myTurn && !play.sent;
  const alone = game[turn] === here.room.you && here.playing.length === 1;
  const values = { name: here.briefName(game[turn]), side: t(`room.side.${turn}`) };
  const title = t(
    game[turn] === computerId ? "room.turn.thinking" : alone ? "room.turn.yours" : "room.turn.theirs",
    values,
  );
  return { title, yours, face: yours ? turn : undefined, detail: turnDetail(here, game, play, yours) };
}

function turnDetail(
  { room, side, player, briefName }: Here,
  game: Game,
  play: Play,
  yours: boolean,
): string | undefined {
  if (play.confirming) return t("room.turn.confirm");
  if (game.passed && !play.sent) return t("room.turn.passed");
  if (yours) {
    if (game.timeouts[game.turn] === 2) return t("room.turn.lastChance");
    if (game.turn === "bagh") return t("room.turn.hunt");
    return t(parsePosition(game.position).inHand > 0 ? "room.turn.place" : "room.turn.step");
  }
  for (const id of [game.bagh, game.bakri]) {
    if (player(id)?.micSetup) return t("room.turn.micSetup", { name: briefName(id) });
    if (player(id)?.hold) return t("room.turn.held", { name: briefName(id) });
  }
  if (game.drawOffer) return t("room.draw.offered", { name: briefName(game[game.drawOffer]) });
  if (game.pauseRequest) return t("room.pause.asked", { name: briefName(game[game.pauseRequest]) });
  if (side) return t(`room.turn.goal.${side}`);
  return room.advice ? t("room.turn.advise") : undefined;
}

/** What to say under the board in place of the names in line, if anything. */
export function lineRemark({ room, game, onMain, playing, queued, briefName }: Here): string | undefined {
  if (isLastGameOn(room)) return "";
  const [first] = queued;
  if (!onMain && first) {
    const values = { name: briefName(first), place: room.queue.indexOf(first) + 1 };
    return t(first === room.you ? "room.line.kept.yours" : "room.line.kept", values);
  }
  const ask = openAsk(room);
  const inGame = playing.length > 0 && !game?.level && !game?.result;
  if (ask && game && !first && !inGame) return t("room.ask.other", { name: briefName(ask.from) });
  if (!onMain) return playing.length === 0 ? t("room.board.watching") : "";
  if (room.queue.length > 0) return undefined;
  if (!game) return "";
  const holding = game.result && !game.level && room.holder === room.you;
  return t(holding ? "room.next.holding" : "room.next.nobody");
}

export function lastMover({ position, last }: Game): Side | undefined {
  return parsePosition(position).pieces[parseMove(last ?? undefined)?.to ?? ""];
}

/** The computer's hint, for a screen reader. */
export function spokenHint(hint: string): string {
  const { from = "", to = "" } = parseMove(hint) ?? {};
  return t(from ? "room.said.hint.step" : "room.said.hint.place", { from, to });
}

/** The last move, for a screen reader. */
export function spokenMove(game: Game | undefined): string {
  const move = parseMove(game?.last ?? undefined);
  if (!game || !move) return "";
  const { from = "", to, over = "" } = move;
  const side = lastMover(game);
  const key = over ? "room.said.jump" : from ? `room.said.step.${side}` : "room.said.place";
  const trapped = game.trapped.length > 0 ? t("room.said.trapped", { count: game.trapped.length }) : "";
  return `${t(key, { from, to, over })} ${trapped}`;
}
