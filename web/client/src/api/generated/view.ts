// Generated from Go's package view by `go run ./internal/view/tsgen`. Do not edit.

export type Side = "bagh" | "bakri";
export type Winner = Side | "draw";
export const levels = ["gentle", "hasty", "shy", "middle", "bold", "patient", "sly", "ustaad"] as const;
export type Level = (typeof levels)[number];
export const reactionKinds = ["wah", "arre", "shabash", "oho", "haha", "jaldi"] as const;
export type ReactionKind = (typeof reactionKinds)[number];

/** Ack is the answer to a command that was carried out. */
export interface Ack {
  /** Version is that of the first snapshot to show the change. */
  version: number;
  /** BoardVersion is the same for the side board that the command named, if it named one. */
  boardVersion?: number;
  saved: boolean;
}

/** Advice is a spectator pointing at a move. It replaces their earlier advice, and lasts until the game moves on from Ply. Seated players are not sent it. */
export interface Advice {
  player: string;
  name: string;
  game: string;
  ply: number;
  move: string;
}

/** Ask is someone waiting for a side game: with anyone, or with the one whom they have invited. */
export interface Ask {
  from: string;
  to?: string;
  /** Game names a game that was put away, if the invitation is to go on with it. */
  game?: string;
  /** Clock counts down to the end of an invitation. */
  clock?: Clock;
}

/** Award is something true and kind to say of one person. Count is the number that its kind speaks of. */
export interface Award {
  player: string;
  name: string;
  face: number;
  kind: AwardKind;
  count: number;
}

/** AwardKind is what an award is for. */
export type AwardKind = "best_guesser" | "both_sides" | "champion" | "cup" | "first_win" | "giant_killer" | "good_sport" | "hunter" | "longest_game" | "longest_run" | "longest_trap" | "most_draws" | "most_games" | "most_goats" | "quickest_hunt" | "sharp_eye" | "team_player" | "winner";

export const baghWinPoints = 15;

export const bakriWinPoints = 20;

/** Board is a side board in full. It is sent apart from the snapshot, and only to those who follow it. */
export interface Board {
  id: string;
  /** Version grows with each change to any side board of the room, within one boot. */
  version: number;
  game: Game | null;
  /** Clock times the move or the result. It is nil when nothing is timed. */
  clock: Clock | null;
}

/** BySide holds a value for each side. */
export interface BySide<T> {
  bagh: T;
  bakri: T;
}

/** Call is the wait for an absent head of the queue. At zero it stays, until they come or someone behind them is present. */
export interface Call {
  player: string;
  clock: Clock;
}

/** Claim is a new phone's word that it is Player, waiting for someone to confirm it. */
export interface Claim {
  id: number;
  player: string;
  name: string;
  clock: Clock;
}

/** ClaimState is how a claim stands that needed confirming. */
export type ClaimState = "refused" | "unanswered" | "waiting";

/** Clock is a countdown, as it stood when the view was made. */
export interface Clock {
  leftMs: number;
  totalMs: number;
  running: boolean;
}

/** Command is something that a phone asks of a room. The table in package party says which fields each type takes. */
export interface Command {
  type: string;
  /** As is the guest whom the phone acts for, if not its own person. */
  as?: string;
  name?: string;
  face?: number;
  player?: string;
  into?: string;
  side?: Side;
  level?: Level;
  game?: string;
  ply?: number;
  move?: string;
  kind?: ReactionKind;
  mode?: Mode;
  claim?: number;
  number?: number;
  rounds?: number;
  steps?: number;
  language?: string;
  volume?: number;
  seconds?: number;
  accept?: boolean;
  on?: boolean;
}

/** ComputerID stands in a seat for the computer, which is not a listed player. */
export const computerId = "computer";

/** Cup is a championship of a few rounds and a final. It stays once it is over, until another format or evening begins. */
export interface Cup {
  stage: Stage;
  /** Round counts those begun, of Rounds. */
  round: number;
  rounds: number;
  /** Clock counts down to the next round; in a round, to when its last games are drawn; and once Over, the celebration. */
  clock: Clock | null;
  /** Table is in order of points, then wins, then opponents' points, then the lot drawn at the start. */
  table: CupLine[];
  /** Games are the latest round's, top board first. Bye sat that round out, for a draw's points. */
  games: CupGame[];
  bye?: string;
  /** Called are absent, and miss the next round if Clock runs out. */
  called?: string[];
  champion?: string;
}

/** CupGame is one game of a round. It has no Board while it waits for a phone that is shared. */
export interface CupGame {
  bagh: string;
  bakri: string;
  board?: string;
  done?: boolean;
}

/** CupLine is someone's score in a cup. */
export interface CupLine {
  player: string;
  points: number;
  wins?: number;
  /** Out says that they have left or opted out. */
  out?: boolean;
  /** Left is who they are, once the room's players no longer list them. */
  left?: Person;
}

/** DailyPuzzle is the puzzle of the day, which is the same in every room. */
export interface DailyPuzzle extends Puzzle {
  /** Solvers are in the order in which they solved it. */
  solvers: Solver[];
}

/** DefaultMoveSeconds is the move clock that every evening starts with. */
export const defaultMoveSeconds = 25;

/** Diagram is a position with all that the rules say about it, so that a client needs no rules of its own. */
export interface Diagram {
  position: string;
  turn: Side;
  /** Legal is sorted, and empty once the game is over. */
  legal: string[];
  /** Trapped are the tigers with no move; Threatened are the goats open to a jump. */
  trapped: string[];
  threatened: string[];
  /** Winner is the side that has won on the board, if one has. */
  winner?: Side;
}

/** Draw is the winner of a drawn game; the others are "bagh" and "bakri". */
export const draw = "draw";

/** DrawPoints are each player's for a draw, and what a bye in a cup is worth. */
export const drawPoints = 8;

/** Entry is where a browser stands with a room. */
export type Entry = "claim_refused" | "claimable" | "claiming" | "full" | "member" | "name_taken" | "removed" | "watching";

/** Evening is one evening of a room, added up. */
export interface Evening extends EveningLine {
  /** Standings are most points first: the first three are the podium. */
  standings: Standing[];
  /** Awards has one for everyone who played, voted or guessed right. */
  awards: Award[];
  /** GameOfTheNight is nil if no game was played out. */
  gameOfTheNight: PastGame | null;
  /** LastBoard is how that game ended. */
  lastBoard?: Diagram;
  guesses: GuessLine[];
}

/** EveningLine is an evening in brief. */
export interface EveningLine {
  number: number;
  /** Date is that of its first game, and is left out if the box did not know it. */
  date?: string;
  /** Champions have the most points, which is Points. CupWinners have won a cup in it. */
  champions: Person[];
  points: number;
  cupWinners?: Person[];
}

/** Faces is the number of drawings that a person can choose from. They count from 1. */
export const faces = 24;

/** Forgone says that a game was cut short while Side stood better than its result. */
export interface Forgone {
  side: Side;
  /** Standing is what the last position was for Side: "won" or "drawn". */
  standing: "won" | "drawn";
  /** Reason is the result's, such as "resigned" or "agreed". */
  reason: Reason;
  /** Certain says that the position's value is exact. */
  certain: boolean;
}

/** FullVolume is the loudest that the host can set the TV. Zero is silence. */
export const fullVolume = 3;

/** Game is the game on a board. */
export interface Game extends Diagram {
  id: string;
  bagh: string;
  bakri: string;
  /** The names are here too, since a player who has left is no longer listed. */
  baghName: string;
  bakriName: string;
  /** Level names the opponent in a game against the computer. */
  level?: Level;
  ply: number;
  headStart?: HeadStart;
  /** Retry says that it began from a position of an earlier game. ForStar says that it can still win a star. */
  retry?: boolean;
  forStar?: boolean;
  /** Hints counts those taken, in a game between people. */
  hints?: BySide<number>;
  /** Last is the latest move that was not a pass, and LastByBox says that the box made it after a timeout. Passed says that Bakri then had to pass. */
  last: string | null;
  lastByBox: boolean;
  passed: boolean;
  /** QuietMoves counts toward the draw at 120, and Repetitions toward the one at 3. */
  quietMoves: number;
  repetitions: number;
  /** Timeouts in a row: the third loses. */
  timeouts: BySide<number>;
  /** DrawOffer and PauseRequest name the side that is waiting for an answer. */
  drawOffer?: Side;
  mayOfferDraw: BySide<boolean>;
  pauseRequest?: Side;
  pause: Pause | null;
  canTakeBack?: boolean;
  result: Result | null;
}

/** Goal is what a puzzle asks for. */
export type Goal = "capture" | "hold" | "win";

export const gradeSteps = 3;

/** GuessLine counts someone's right guesses. */
export interface GuessLine extends Person {
  sahi: number;
}

/** HeadStart says which side began ahead, and from where. */
export interface HeadStart {
  side: Side;
  steps: number;
  position: string;
}

/** HintsPerGame is how many a Chhota khiladi has in a game between people. */
export const hintsPerGame = 3;

/** KeptGame is an unfinished game that has been put away. */
export interface KeptGame extends Diagram {
  id: string;
  bagh: Person;
  bakri: Person;
  level?: Level;
  ply: number;
  /** ForStar says that it can still win a star. */
  forStar?: boolean;
  /** PutAway is left out if the box did not know the date. */
  putAway?: string;
}

/** KeptGames are those of a phone's person and guests, newest first. */
export interface KeptGames {
  games: KeptGame[];
}

/** MaxHeadStart is the most steps of head start that can be given. */
export const maxHeadStart = 3;

/** Me is whom a phone acts for. Its id and name are empty until it has said. */
export interface Me extends Person {
  /** Settings are the pages' own. The box only keeps them with the person. */
  settings?: Record<string, string>;
  /** Claim says how the phone's word that it is somebody stands, until it is taken. */
  claim?: ClaimState;
}

/** Mode says whether the room talks aloud or through the box. */
export type Mode = "door" | "saath";

/** NewPhone is another phone's claim to be this person, which an earlier phone may undo. */
export interface NewPhone {
  number: number;
  /** FormerName is the name that undoing it brings back. */
  formerName: string;
}

/** News is something that happened to a person, and waits until they have seen it. */
export interface News {
  number: number;
  code: NewsCode;
  /** Player is whom it happened to: this phone's person, or one of its guests. */
  player: string;
  /** Other is the opponent, or whoever else it came from. */
  other?: Person;
  /** Game names the game that it is about, if any. */
  game?: string;
  /** Outcome, Reason and Points come with NewsResult and NewsForfeit. */
  outcome?: Outcome;
  reason?: Reason;
  points?: number;
}

/** NewsCode says what a piece of news tells. */
export type NewsCode = "ask_lapsed" | "draw_declined" | "draw_lapsed" | "forfeit" | "host_taken" | "invite_declined" | "invite_lapsed" | "line_cleared" | "lost_place" | "merged" | "missed_call" | "missed_round" | "moved_back" | "put_away" | "result" | "seat_emptied" | "set_aside" | "struck";

/** Notice is something that the room is told. It stays in the view for a few seconds, and its ID grows within one boot, so that a page shows it once. */
export interface Notice {
  id: number;
  code: NoticeCode;
  /** Player and Name are whom it is about, if anyone. Detail depends on the code. */
  player?: string;
  name?: string;
  detail?: string;
}

/** NoticeCode says what a notice tells. */
export type NoticeCode = "claim_undone" | "draw_declined" | "joined" | "left" | "lost_place" | "merged" | "missed_call" | "new_evening" | "new_host" | "passed" | "readmitted" | "reclaimed" | "removed" | "renamed" | "seat_emptied" | "set_aside" | "struck" | "timed_out" | "unstruck";

/** Outcome is how a game ended for one of its players. */
export type Outcome = "drawn" | "lost" | "void" | "won";

/** Pairing says who is at a side board. It changes when a game begins or ends, and not with a move. */
export interface Pairing {
  id: string;
  bagh: string;
  bakri: string;
  level?: Level;
  ended?: boolean;
}

/** PastGame is a finished game. The computer, and a person whose data was deleted, have an id and no name. */
export interface PastGame {
  id: string;
  evening: number;
  /** Ended is left out if the box did not know the date. */
  ended?: string;
  bagh: Person;
  bakri: Person;
  level?: Level;
  plies: number;
  headStart?: HeadStart;
  /** Retry says that it began from a position of an earlier game. */
  retry?: boolean;
  /** Teams has those who voted, in a team game. Bagh and Bakri are then the teams. */
  teams?: BySide<Person[]>;
  captured: number;
  result: Result;
}

/** PastGames is one page of a room's games, newest first. */
export interface PastGames {
  games: PastGame[];
  more: boolean;
}

/** Pause is why a game stands still. */
export interface Pause {
  reason: PauseReason;
  /** CanSetAside turns true after two minutes. */
  canSetAside: boolean;
}

/** PauseReason says how a pause began, and so how it ends. */
export type PauseReason = "agreed" | "away" | "restart";

/** People are those whom a new phone may say it is, most recently here first. */
export interface People {
  people: Person[];
}

/** Person is a name and a face with their id. Ids are public, and prove nothing. */
export interface Person {
  id: string;
  name: string;
  /** Face is 0 for the computer, and for someone who has been deleted. */
  face?: number;
  /** Little marks a Chhota khiladi, who has a relaxed clock, the danger marks and hints. */
  little?: boolean;
  /** Rank is the highest rung of the ladder on which they have a star, from 1. */
  rank?: number;
}

/** Phase is what the board is doing. */
export type Phase = "picking" | "playing" | "result" | "waiting";

/** Player is a member of the room. */
export interface Player extends Person {
  /** Points is the running total; EveningPoints is this evening's part of it. */
  points: number;
  eveningPoints: number;
  present: boolean;
  /** GuestOf is the player whose phone this guest borrows. */
  guestOf?: string;
  /** Hold counts down while the seat of an absent player is kept. */
  hold?: Clock;
  /** MicSetup counts down while the player's clocks wait for their microphone. */
  micSetup?: Clock;
  /** MicLeftMS is what remains of this game's two minutes for that, once some are used. */
  micLeftMs?: number;
  /** Gives is the head start that they will give in their next game. SitsOut keeps them out of cups and teams. */
  gives?: number;
  sitsOut?: boolean;
  /** Muted is the host's mute; OnVoice says that the player's phone is listening. */
  muted?: boolean;
  onVoice?: boolean;
}

/** Puzzle is a position with exactly one right move. */
export interface Puzzle {
  /** Number counts from 1, easiest first. */
  number: number;
  position: string;
  /** Side is the solver's, which is to move. */
  side: Side;
  goal: Goal;
  /** Moves is how many of their own moves the solver has. */
  moves: number;
  /** Grade is from 1 to PuzzleGrades. */
  grade: number;
}

/** PuzzleAnswer is what the box says to a solver's move. */
export interface PuzzleAnswer {
  verdict: PuzzleVerdict;
  /** Line is that move, and then the box's defence or the moves that show why it fails. */
  line: PuzzleStep[];
  /** Puzzles is how the solver stands after it. */
  puzzles: Puzzles;
}

/** PuzzleClue is the piece to move, or three points of which one is right for a goat. */
export interface PuzzleClue {
  points: string[];
  puzzles: Puzzles;
}

export const puzzleGrades = 10;

/** PuzzleStep is a move, and the board after it. */
export interface PuzzleStep {
  move: string;
  board: Diagram;
}

/** PuzzleVerdict says whether a move was right, or else why not. */
export type PuzzleVerdict = "defended" | "loses_game" | "loses_goat" | "right" | "slow" | "solved";

/** Puzzles is how one person stands with the puzzles. */
export interface Puzzles {
  daily: DailyPuzzle;
  /** Next is the puzzle that the box has chosen for them. */
  next: Puzzle;
  /** Grade is that of the puzzles that suit them, and Steps how far they are toward the next, of GradeSteps. */
  grade: number;
  steps: number;
  /** Solved counts each puzzle once. */
  solved: number;
  /** Streak is 0 once it has lapsed. */
  streak: number;
}

/** Reaction is a cheer or a groan from someone in the room. */
export interface Reaction {
  player: string;
  name: string;
  kind: ReactionKind;
}

/** Reason is why a game ended. */
export type Reason = "absent" | "agreed" | "captures" | "deleted" | "left" | "no_capture" | "removed" | "repetition" | "resigned" | "time" | "timeouts" | "trapped";

/** Records are a room's tables. Struck games and games against the computer count in none. */
export interface Records {
  evening: number;
  /** Tonight and AllTime have everyone with a game in them, most points first. */
  tonight: Standing[];
  allTime: Standing[];
  /** Month is empty if the box does not know the date, which NoDate then says. */
  month: Standing[];
  noDate?: boolean;
  /** Guesses are this evening's, from its finished games. */
  guesses: GuessLine[];
  /** Evenings are the latest hundred that had a game, latest first. */
  evenings: EveningLine[];
  /** Wins and Draws count all of the room's games. */
  wins: BySide<number>;
  draws: number;
  /** HeadToHead has each pair that has met, most games first. */
  headToHead: Rivalry[];
}

/** Recovery is what the box did about a damaged database, which it keeps either way. */
export type Recovery = "backup" | "empty";

/** Replay is a finished game to step through: Boards[n] stands after n moves. */
export interface Replay extends PastGame {
  moves: string[];
  boards: Diagram[];
  /** PGN says that the game has no pass, and so can be had in that style too. */
  pgn: boolean;
}

/** Result is how a game ended. */
export interface Result {
  winner: Winner;
  reason: Reason;
  points: BySide<number>;
  /** Number counts the room's finished games from 1. */
  number: number;
  /** Struck says that the host has struck the game out, so its points do not count. */
  struck?: boolean;
  /** Void says that a side game ended before each had made three moves. It has no points and no number. */
  void?: boolean;
  /** Star says that the game won its player a new star. */
  star?: boolean;
}

/** Review is the computer's look back at a game. */
export interface Review {
  /** Graph[n] values the position after n moves. */
  graph: Value[];
  /** Turn is nil if no move stands out as the one that lost the game. It is never a move of the winner. */
  turn: TurningPoint | null;
  /** Forgone is set, and Turn is nil, if it was no move that decided the game. */
  forgone?: Forgone;
}

/** Rivalry is the score between two people. */
export interface Rivalry {
  players: [Person, Person];
  wins: [number, number];
  draws: number;
}

/** Room is everything that every viewer of a room sees. */
export interface Room {
  /** Boot changes whenever the box starts. Versions compare only within one Boot and Code. */
  boot: string;
  version: number;
  code: string;
  home: boolean;
  /** Saved is false while this state is held in memory alone. */
  saved: boolean;
  /** OnTV says that the host has put this room on the TV. */
  onTv: boolean;
  tv: TV;
  /** Phase, the seats, Clock and Game describe the main board. */
  phase: Phase;
  /** Players are this evening's people in order of joining, absent ones included. */
  players: Player[];
  /** Removed are the people whom the host has removed and may let back in. */
  removed: Person[];
  host: string;
  /** HostAway says that anyone present may take the host's role. */
  hostAway: boolean;
  /** Holder and Challenger are the seats: a player's id, ComputerID or "". */
  holder: string;
  challenger: string;
  /** Picked is the challenger's side, while the game waits for the holder to come back. */
  picked?: Side;
  /** Streak is the number of games that the holder has won since sitting down. */
  streak: number;
  queue: string[];
  /** Call names the absent head of the queue while a seat waits for them. */
  call: Call | null;
  /** Clock times the phase: the pick, the move or the result. It is nil when nothing is timed. */
  clock: Clock | null;
  /** Game is nil unless the phase is Playing or Ended. */
  game: Game | null;
  /** Boards are the side games between people that are in progress, oldest first. */
  boards: Pairing[];
  /** OtherBoards are the rest of the side boards: fresh results, and the computer games of those present. */
  otherBoards: Pairing[];
  /** Asks are the people who are waiting for a side game. */
  asks: Ask[];
  /** Teams and Cup are set while the room plays that way. The line then waits. */
  teams?: Teams;
  cup?: Cup;
  /** LastGame says that the evening ends when the games in progress do, or the next one if there are none. */
  lastGame?: boolean;
  /** Finale is the evening that the host has just finished, until another game begins. */
  finale?: Evening;
  /** Champions are those of the last few evenings, latest first, while no game is on the main board. */
  champions?: EveningLine[];
  /** Puzzle is the puzzle of the day, while no game is in progress on the main board. */
  puzzle?: DailyPuzzle;
  mode: Mode;
  /** MoveSeconds is DefaultMoveSeconds, 60, or 0 for no move clock. */
  moveSeconds: number;
  /** Advice says that spectators may point at moves. */
  advice: boolean;
  /** TVVoice says that TV pages may play the room's voice, and TVsListening how many do. */
  tvVoice: boolean;
  tvsListening: number;
  /** Evening counts the room's evenings from 1. */
  evening: number;
  claims: Claim[];
  notices: Notice[];
  /** Review is a turning point that a player has sent to the TV, for a while. */
  review: ShownReview | null;
}

/** Sahi tells those who follow a game whose advice was the move that was then made. */
export interface Sahi {
  game: string;
  players: string[];
}

/** ShownReview is a turning point on the TV. Name is who played the move, and is empty for the computer. */
export interface ShownReview extends TurningPoint {
  number: number;
  name: string;
}

/** Site is what the box knows of its surroundings. Slices in it are replaced, never changed in place. */
export interface Site {
  /** LocalURL is the same by name, such as "http://mandli.local:8080"; empty with mDNS off. */
  localUrl?: string;
  /** HTTPS says that the box can be reached securely, so that phones can talk. */
  https: boolean;
  /** WiFi is the name of the network that the box has joined or opened, if known. */
  wifi?: string;
  /** Language is the TV's and the attached screen's: a code such as "hi", or "" if never set. */
  language?: string;
  /** Recovered says that the database was found damaged. */
  recovered?: Recovery;
}

/** Slide is one picture of the lesson that plays by itself. Each rule has the board before a move, with an arrow, and then the board after it. */
export interface Slide {
  /** Rule names its words, which are "lesson.rule." and this. */
  rule: string;
  /** Number counts the rules from 0. */
  number: number;
  of: number;
  /** Side is whose move it shows. */
  side: Side;
  board: Diagram;
  next?: string;
  last?: string;
}

/** Solver is someone who has solved the puzzle of the day. */
export interface Solver extends Person {
  /** Streak counts the days on which they have, this one included. */
  streak: number;
}

/** Speaking lists everyone who is being heard now. */
export interface Speaking {
  players: string[];
}

/** Stage is how far a cup or a team game has come. */
export type Stage = "break" | "final" | "gathering" | "over" | "playing";

/** Standing is one person's line in a table. */
export interface Standing extends Person {
  points: number;
  games: number;
  wins: BySide<number>;
  draws: number;
  losses: number;
  /** Streak is their current run of wins, and BestStreak their longest. */
  streak: number;
  bestStreak: number;
}

/** Stars has, for each side, the levels that someone has beaten as that side with no help. */
export interface Stars {
  bagh?: string[];
  bakri?: string[];
}

/** TV is what a room has asked of the TVs that show it. */
export interface TV {
  volume: number;
  /** Language is the host's choice, or "" for the owner's. */
  language?: string;
  /** Choices counts the host's and the owner's choices of language since the box started. Each overrules a remote's, even if it is the same again. */
  choices?: number;
  /** Shows likewise counts the taps on "Show on the TV". */
  shows?: number;
  /** Lesson is set while the host is showing it to the room. */
  lesson?: Slide;
}

export const teamOne = "team-1";

export const teamTwo = "team-2";

/** Teams are the whole room playing one game on the main board. Bagh and Bakri list who is on each side. */
export interface Teams {
  bagh: string[];
  bakri: string[];
  /** IDs are TeamOne and TeamTwo, by side. A team keeps its id and name in the return game. A name is empty until the host gives one. */
  ids: BySide<string>;
  names: BySide<string>;
  stage: Stage;
  /** Clock counts down the wait for earlier games while Gathering, and the offer of the return game once Over. */
  clock: Clock | null;
  /** Voted of the Voters who are present on the side to move have voted. */
  voted: number;
  voters: number;
  /** LastVote is how the vote for the last move went, most votes first. */
  lastVote: VoteCount[];
  /** Holds count down while nobody of a team is present. */
  holds: BySide<Clock | null>;
}

/** TurningPoint is the move that lost a game, or let a win go. */
export interface TurningPoint {
  /** Position stands after Ply moves, with Side about to play Played. */
  ply: number;
  position: string;
  side: Side;
  played: string;
  better: string;
  /** Certain says that the values of both moves are exact. */
  certain: boolean;
}

/** Value runs from -100, won for Bakri, to 100, won for Bagh. */
export interface Value {
  score: number;
  exact: boolean;
}

/** Viewer is the part of a snapshot that differs from one browser to the next. */
export interface Viewer {
  /** You is this browser's player, or "" if it has none here; Entry says why not. */
  you: string;
  entry: Entry;
  /** YourName is the name of this phone's person, if it has one. */
  yourName: string;
  /** Namesake is whom the name belongs to, while Entry is EntryNameTaken or EntryClaimable. */
  namesake?: Person;
  /** News waits, oldest first, for this phone's person and guests until they dismiss it. */
  news?: News[];
  /** NewPhones have said that they are this person since this phone did, and wait for its answer. */
  newPhones?: NewPhone[];
  /** Votes are those of this phone's team, earliest first. */
  votes?: Vote[];
  /** Kept counts the games that this phone's person and guests can pick up here. */
  kept?: number;
  /** Stars are those of this phone's person and guests, by id. */
  stars?: Record<string, Stars>;
  /** JoinURL is the room's link, on the address that this browser came by. */
  joinUrl: string;
  /** Client identifies the box's pages. A page that differs is out of date. */
  client: string;
  site: Site;
}

/** Vote is a team member's choice, which only their own team is sent. */
export interface Vote {
  player: string;
  /** Choice is a move, or the command that they would have the team send: "resign", "offerDraw", "acceptDraw" or "declineDraw". */
  choice: string;
}

/** VoteCount is the votes for one move. */
export interface VoteCount {
  move: string;
  votes: number;
}
