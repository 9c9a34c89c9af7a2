import { createContext } from "preact";
import { useContext } from "preact/hooks";
import {
  type Command,
  computerId,
  type Game,
  type Player,
  type Send,
  type Side,
  type Snapshot,
} from "../api/protocol";
import { t } from "../i18n";
import { brief } from "./brief";
import type { Session } from "./session";

/** A snapshot as one phone sees it. A phone acts for its owner and for the guests who borrow it. */
export interface Here {
  session: Session;
  room: Snapshot;
  send: Send;
  /** The game, until it has a result. */
  live?: Game;
  isHost: boolean;
  /** This phone's players: its owner, then guests. */
  mine: string[];
  /** Which of them are in the two seats. */
  seated: string[];
  /** Which of them are in line. */
  queued: string[];
  /** The side that this phone speaks for in the live game: the one to move, if it holds both. */
  side?: Side;
  /** The game on the board, over or not, is this phone's against the computer. */
  withComputer: boolean;
  /** That game is unfinished, and has a move of theirs in it. */
  begunWithComputer: boolean;
  myTurn: boolean;
  myPick: boolean;
  player(id: string): Player | undefined;
  nameOf(id: string): string;
  /** The name for use inside a sentence. */
  briefName(id: string): string;
  /** The command as one of this phone's players gives it. */
  from(id: string, command: Command): Command;
  sendAs(id: string, command: Command): Promise<boolean>;
}

export function describeHere(session: Session, room: Snapshot): Here {
  const { you, game } = room;
  const mine = [you, ...room.players.filter((p) => p.guestOf === you).map((p) => p.id)];
  const live = game && !game.result ? game : undefined;
  const side = live && ([live.turn, "bagh", "bakri"] as const).find((s) => mine.includes(live[s]));
  const player = (id: string) => room.players.find((p) => p.id === id);
  const from = (id: string, command: Command) => (id === you ? command : { ...command, as: id });

  function nameOf(id: string): string {
    if (id === computerId) return t(`room.level.${game?.level ?? "middle"}`);
    // A result still names a player who has left.
    const atBoard = id === game?.bagh ? game.baghName : id === game?.bakri && game.bakriName;
    return player(id)?.name || atBoard || t("room.someone");
  }

  return {
    session,
    room,
    send: session.send,
    live,
    isHost: room.host === you,
    mine,
    seated: [room.holder, room.challenger].filter((id) => mine.includes(id)),
    queued: room.queue.filter((id) => mine.includes(id)),
    side,
    withComputer: game?.level !== undefined && mine.some((id) => id === game.bagh || id === game.bakri),
    begunWithComputer: side !== undefined && live?.canTakeBack === true,
    myTurn: live !== undefined && live.turn === side && !live.pause,
    myPick: room.phase === "picking" && !room.picked && mine.includes(room.challenger),
    player,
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
