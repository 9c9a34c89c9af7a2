// Generated from Go's package scene by `go run ./internal/view/tsgen`. Do not edit.
import type * as view from "./view";

/** Arrow is a move that spectators advise. Of the arrows to one point the first has a Name, and Others counts the rest of their voices. After a team's move they have Votes instead. */
export interface Arrow {
  move: string;
  name?: string;
  others?: number;
  /** Played is the move that won the vote. The board shows it, so it has a label and no arrow. */
  played?: boolean;
  votes?: number;
}

/** Award is something true and kind about one person. */
export interface Award {
  who: Who;
  title: Phrase;
  why: Phrase;
}

/** Board is a position as it is drawn. */
export interface Board {
  /** Game is the game's id, so that one game is never animated into another. */
  game: string;
  position: string;
  last?: string;
  trapped?: string[];
  over?: boolean;
  /** Won is the side that has won, if one has. */
  won?: view.Side;
}

/** Cheer is a reaction that is still showing, or a right guess. */
export interface Cheer extends view.Reaction {
  number: number;
}

/** CheerMs is how long a reaction shows, for the painters that fade it out. */
export const cheerMs = 4000;

/** CheerSahi is the kind of cheer that a right guess earns. */
export const cheerSahi = "sahi";

/** Choice is a side, and what a win with it is worth. */
export interface Choice {
  side: view.Side;
  worth: Phrase;
}

/** Count is how a side stands: so many pieces, out of Slots if there is a goal. */
export interface Count {
  caption: Phrase;
  /** Side is whose pieces are counted. */
  side: view.Side;
  pieces: number;
  slots?: number;
}

/** Cue is a sound, numbered from 1. */
export interface Cue {
  number: number;
  sound?: Sound;
}

/** Emblem names a drawing in internal/assets/art. */
export type Emblem = "crown" | "cup" | "moon" | "rangoli" | "star" | "sun";

/** Exhibit is a board that nobody is playing at, with a few words beside it: the lesson, the puzzle of the day or a replay. */
export interface Exhibit {
  board: Board;
  /** Next is drawn as an arrow. */
  next?: string;
  heading: Phrase;
  /** Side, if set, is the figure that stands over the Caption. */
  side?: view.Side;
  caption: Phrase;
  /** People stand under their Credit. */
  credit?: Phrase;
  people?: Who[];
  note?: Phrase;
  page: Page;
}

/** Game is the large board: the main one or, while that is idle, a side board. */
export interface Game {
  board: Board;
  seats: view.BySide<Seat>;
  clock?: view.Clock;
  paused?: boolean;
  arrows?: Arrow[];
}

/** Group is people who belong together. One that plays a Side has a heading, with its Team if it is one. */
export interface Group {
  side?: view.Side;
  team?: Who;
  people?: Who[];
  /** Prize stands large on each side of them. */
  prize?: Emblem;
  /** Lit marks the winners, or those who begin. */
  lit?: boolean;
}

/** Hint says what some keys would do now. */
export interface Hint {
  keys: Key[];
  words: Phrase;
}

/** Key is a key of a TV's remote. */
export type Key = "back" | "down" | "left" | "ok" | "right" | "up";

/** Lobby is the time between games. */
export interface Lobby {
  /** Holder waits for a challenger. */
  holder?: Who;
  streak?: Phrase;
}

/** Moment is the room waiting for one person: to come to the board, or to pick a side. */
export interface Moment {
  who: Who;
  clock?: view.Clock;
  /** Choices are the sides on offer, or the one chosen. A call has none. */
  choices?: Choice[];
  warning?: Phrase;
}

/** Page says which part of a long list is showing. Number counts from 0. */
export interface Page {
  number: number;
  of: number;
}

/** Phrase is words in no language yet. It has a Code, a Text or a Clock. */
export interface Phrase {
  /** Code is a translation's key, and With fills its placeholders. */
  code?: string;
  with?: Record<string, Phrase>;
  /** Text is a name or a number, to be shown as it is. */
  text?: string;
  /** Clock is shown as the seconds that it has left, or with Minutes as in 4:05. */
  clock?: view.Clock;
  minutes?: boolean;
}

/** Poster is a picture of people, under the scene's title: the teams, a cup's table, its champion, or a page of the finale. It has one of Groups, Podium, Awards and Table. */
export interface Poster {
  /** Emblem stands on each side of the title, unless the Clock takes one. */
  emblem?: Emblem;
  clock?: view.Clock;
  groups?: Group[];
  /** Board stands between two Groups. */
  board?: Board;
  /** Podium is from left to right. */
  podium?: Step[];
  awards?: Award[];
  table?: Row[];
  /** Call, which is urgent, and Note stand at the foot. */
  call?: Phrase;
  note?: Phrase;
  page: Page;
  /** Festive posters begin with petals and a fanfare. */
  festive?: boolean;
}

/** Review is where a game turned. */
export interface Review extends view.TurningPoint {
  whose: Phrase;
  certainty: Phrase;
}

/** Row is one person's points. A zero is left blank. */
export interface Row {
  who: Who;
  points: number;
  total: number;
  /** Place is in a cup, and Side that of their team. */
  place?: number;
  side?: view.Side;
  note?: Phrase;
}

/** Scene is all that a TV shows at one moment, but for the way in, which depends on the address that it came by. Its clocks stand as they did at that moment. */
export interface Scene {
  /** Exactly one of Lobby, Moment, Poster and Game is set, or else Exhibit or Review is, and that is the picture. The lobby has the large QR code, and the others a small one. */
  lobby?: Lobby;
  moment?: Moment;
  poster?: Poster;
  game?: Game;
  /** Exhibit takes the place of the line and the standings in the lobby. */
  exhibit?: Exhibit;
  /** Review takes the place of the line and the standings while the picture is another. */
  review?: Review;
  title: Phrase;
  detail?: Phrase;
  /** Small are the side boards on this page. The lobby has none. */
  small?: Small[];
  smallPage: Page;
  /** Line is the head of the line, and Behind counts the rest. */
  line?: Who[];
  behind?: number;
  standings: Standings;
  news?: Phrase;
  /** Cheers are oldest first. */
  cheers?: Cheer[];
  speakers?: Who[];
  /** Tags name what is unusual about the room. */
  tags?: Phrase[];
  trouble?: Trouble;
  /** Hints are set for a while after a key, and for as long as the remote is Browsing away from the live picture. */
  hints?: Hint[];
  browsing?: boolean;
  /** Language is the one to paint in. OwnLanguage says that it was chosen at this TV. */
  language: string;
  ownLanguage?: boolean;
  /** Cue is the latest sound. It is played when its number changes. */
  cue: Cue;
  /** Volume is that of cues, from 0 for silence to view.FullVolume. */
  volume: number;
  /** Rest is 0 until nothing has happened for a while, and then counts the steps by which the dimmed picture moves, against burn-in. */
  rest?: number;
}

/** Seat is one player at the large board. */
export interface Seat {
  who: Who;
  /** Lit marks the player to move, and the winner. */
  lit?: boolean;
  /** A player may have a Badge, such as their streak, where a team has its Members. */
  badge?: Phrase;
  members?: Who[];
  count: Count;
  /** Note is the most pressing thing to say of them. */
  note?: Phrase;
  urgent?: boolean;
  earned?: number;
}

/** Small is a side board at thumbnail size. */
export interface Small {
  id: string;
  board: Board;
  seats: view.BySide<SmallSeat>;
  /** Label lies over a board that is paused or over. */
  label?: Phrase;
}

/** SmallSeat is one player at a small board. */
export interface SmallSeat {
  who: Who;
  lit?: boolean;
  earned?: number;
}

/** Sound is what a cue sounds like. */
export type Sound = "bleat" | "called" | "capture" | "draw" | "place" | "podium" | "step" | "tick" | "trap" | "win";

/** Standings are one page of a table: the evening's people, a cup's, or past champions. */
export interface Standings {
  title: Phrase;
  rows?: Row[];
  /** Totals says that the running totals stand beside this evening's points. */
  totals?: boolean;
  /** Gallery says that nobody has points yet, and that the lobby has room for large faces. */
  gallery?: boolean;
  page: Page;
}

/** Step is a place on the podium, which those with equal points share. */
export interface Step {
  place: number;
  people: Who[];
  points: Phrase;
}

/** Trouble is something wrong with the box or its network. */
export interface Trouble {
  words: Phrase;
  /** Grave trouble is shown in red, and the rest as advice. */
  grave?: boolean;
}

/** Who is someone as a TV shows them. */
export interface Who {
  id: string;
  name: Phrase;
  /** Face is 0 for the computer, and for someone who has left. */
  face?: number;
  away?: boolean;
  speaking?: boolean;
  crowned?: boolean;
  /** Little marks a Chhota khiladi. */
  little?: boolean;
  /** Level is the computer's, which has a face of its own. Rank is a person's on the ladder. */
  level?: view.Level;
  rank?: number;
  /** Emblem is the face of a team. */
  emblem?: Emblem;
}
