// The JSON of the records routes. internal/view/record.go says what each field means.
import type { BoardView, BySide, Level, Person, Result, TurningPoint } from "../api/protocol";

export interface Standing extends Person {
  points: number;
  games: number;
  wins: BySide<number>;
  draws: number;
  losses: number;
  streak: number;
  bestStreak: number;
}

export interface Rivalry {
  players: [Person, Person];
  wins: [number, number];
  draws: number;
}

export interface Records {
  evening: number;
  tonight: Standing[];
  allTime: Standing[];
  wins: BySide<number>;
  draws: number;
  headToHead: Rivalry[];
}

export interface PastGame extends BySide<Person> {
  id: string;
  evening: number;
  ended?: string;
  level?: Level;
  plies: number;
  captured: number;
  result: Result;
}

export interface PastGames {
  games: PastGame[];
  more: boolean;
}

export interface Replay extends PastGame {
  moves: string[];
  boards: BoardView[];
  pgn: boolean;
}

/** From -100, won for Bakri, to 100, won for Bagh. */
export interface Value {
  score: number;
  exact: boolean;
}

export interface Review {
  graph: Value[];
  turn: TurningPoint | null;
}
