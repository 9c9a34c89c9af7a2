import { createContext } from "preact";
import { useContext } from "preact/hooks";
import {
  type Ask,
  type Command,
  computerId,
  type Game,
  type Player,
  type Send,
  type Side,
  type Snapshot,
} from "../api/protocol";
import { sides } from "../board/notation";
import { t } from "../i18n";
import { brief, unnamed } from "./brief";
import type { Format } from "./formats/format";
import { mainBoard, matchesOf, minePlayers } from "./places";
import type { Session } from "./session";
import type { Shown, Sight } from "./sight";

/** A room as one phone sees it. A phone acts for its owner and for the guests who borrow it. */
export interface Here {
  session: Session;
  room: Snapshot;
  send: Send;
  /** The board on the screen. While this phone has a game between people, it is that game's. */
  board: Shown;
  onMain: boolean;
  /** That board's game. */
  game?: Game;
  /** The same, until it has a result. */
  live?: Game;
  /** The main board's game and those of this phone's side boards, over or not. */
  games: Game[];
  isHost: boolean;
  /** This phone's players: its owner, then guests. */
  mine: string[];
  /** Which of them are in the game on the screen, over or not. */
  playing: string[];
  /** Which of them are in the main board's two seats. */
  seated: string[];
  /** Which of them are in line. */
  queued: string[];
  /** One of them is waiting for a side game. */
  ask?: Ask;
  /** The side that this phone speaks for in the live game: the one to move, if it holds both. */
  side?: Side;
  /** The game on the screen, over or not, is this phone's against the computer. */
  withComputer: boolean;
  /** The owner's unfinished game against the computer, on the screen or not. */
  computerGame?: Game;
  myTurn: boolean;
  myPick: boolean;
  /** What teams or a cup change on the page. */
  format?: Format;
  player(id: string): Player | undefined;
  /** Whom a person is playing now, at any board. */
  playerGame(id: string): { opponent: string; level?: Game["level"] } | undefined;
  nameOf(id: string): string;
  /** The name for use inside a sentence. */
  briefName(id: string): string;
  /** The command as one of this phone's players gives it. */
  from(id: string, command: Command): Command;
  sendAs(id: string, command: Command): Promise<boolean>;
}

export function describeHere(session: Session, { room, boards }: Sight, board: Shown): Here {
  const { you } = room;
  const game = board.game ?? undefined;
  const mine = minePlayers(room);
  const mineIn = (each?: Game) => mine.filter((id) => id === each?.bagh || id === each?.bakri);
  const live = game && !game.result ? game : undefined;
  const side = live && [live.turn, ...sides].find((s) => mine.includes(live[s]));
  const player = (id: string) => room.players.find((p) => p.id === id);
  const from = (id: string, command: Command) => (id === you ? command : { ...command, as: id });

  const games = room.game ? [room.game] : [];
  for (const each of Object.values(boards))
    if (each.game && mineIn(each.game).length > 0) games.push(each.game);

  function nameOf(id: string): string {
    if (id === computerId) return t(`room.level.${game?.level ?? "middle"}`);
    // A result still names a player who has left.
    const atBoard = id === game?.bagh ? game.baghName : id === game?.bakri && game.bakriName;
    return player(id)?.name || atBoard || unnamed(id);
  }

  function playerGame(id: string) {
    const [match] = matchesOf(room, [id]);
    return match && { opponent: match.players[match.players[0] === id ? 1 : 0], level: match.level };
  }

  return {
    session,
    room,
    send: session.send,
    board,
    onMain: board.id === mainBoard,
    game,
    live,
    games,
    isHost: room.host === you,
    mine,
    playing: mineIn(game),
    seated: [room.holder, room.challenger].filter((id) => mine.includes(id)),
    queued: room.queue.filter((id) => mine.includes(id)),
    ask: room.asks.find((ask) => mine.includes(ask.from)),
    side,
    withComputer: game?.level !== undefined && mineIn(game).length > 0,
    computerGame: games.find((each) => each.level && !each.result && mineIn(each).includes(you)),
    myTurn: live !== undefined && live.turn === side && !live.pause,
    myPick: room.phase === "picking" && !room.picked && mine.includes(room.challenger),
    player,
    playerGame,
    nameOf,
    briefName: (id) => brief(nameOf(id)),
    from,
    sendAs: (id, command) => session.send(from(id, command)),
  };
}

export function mayQueue({ room }: Here, id: string): boolean {
  return id !== room.holder && id !== room.challenger && !room.queue.includes(id);
}

/** This evening's order, as on the TV. */
export function byPoints(players: Player[]): Player[] {
  return [...players].sort((a, b) => b.eveningPoints - a.eveningPoints || b.points - a.points);
}

export const HereContext = createContext<Here | undefined>(undefined);

export function useHere(): Here {
  return useContext(HereContext) as Here;
}
