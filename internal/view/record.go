package view

import (
	"slices"
	"time"

	"github.com/mandlibox/mandlibox/engine"
)

// Records are a room's tables. Struck games and games against the computer count in none.
type Records struct {
	Evening int `json:"evening"`
	// Tonight and AllTime have everyone with a game in them, most points first.
	Tonight []Standing `json:"tonight"`
	AllTime []Standing `json:"allTime"`
	// Month is empty if the box does not know the date, which NoDate then says.
	Month  []Standing `json:"month"`
	NoDate bool       `json:"noDate,omitempty"`
	// Guesses are this evening's, from its finished games.
	Guesses []GuessLine `json:"guesses"`
	// Evenings are the latest hundred that had a game, latest first.
	Evenings []EveningLine `json:"evenings"`
	// Wins and Draws count all of the room's games.
	Wins  BySide[int] `json:"wins"`
	Draws int         `json:"draws"`
	// HeadToHead has each pair that has met, most games first.
	HeadToHead []Rivalry `json:"headToHead"`
}

// Standing is one person's line in a table.
type Standing struct {
	Person
	Points int         `json:"points"`
	Games  int         `json:"games"`
	Wins   BySide[int] `json:"wins"`
	Draws  int         `json:"draws"`
	Losses int         `json:"losses"`
	// Streak is their current run of wins, and BestStreak their longest.
	Streak     int `json:"streak"`
	BestStreak int `json:"bestStreak"`
}

// Rivalry is the score between two people.
type Rivalry struct {
	Players [2]Person `json:"players"`
	Wins    [2]int    `json:"wins"`
	Draws   int       `json:"draws"`
}

// PastGame is a finished game. The computer, and a person whose data was
// deleted, have an id and no name.
type PastGame struct {
	ID      string `json:"id"`
	Evening int    `json:"evening"`
	// Ended is left out if the box did not know the date.
	Ended     time.Time  `json:"ended,omitzero"`
	Bagh      Person     `json:"bagh"`
	Bakri     Person     `json:"bakri"`
	Level     string     `json:"level,omitempty"`
	Plies     int        `json:"plies"`
	HeadStart *HeadStart `json:"headStart,omitempty"`
	// Retry says that it began from a position of an earlier game.
	Retry bool `json:"retry,omitempty"`
	// Teams has those who voted, in a team game. Bagh and Bakri are then the teams.
	Teams    *BySide[[]Person] `json:"teams,omitempty"`
	Captured int               `json:"captured"`
	Result   Result            `json:"result"`
}

// PastGames is one page of a room's games, newest first.
type PastGames struct {
	Games []PastGame `json:"games"`
	More  bool       `json:"more"`
}

// Replay is a finished game to step through: Boards[n] stands after n moves.
type Replay struct {
	PastGame
	Moves  []engine.Move `json:"moves"`
	Boards []Diagram     `json:"boards"`
	// PGN says that the game has no pass, and so can be had in that style too.
	PGN bool `json:"pgn"`
}

// ReplayOf lays a finished game out move by move.
func ReplayOf(past PastGame, game engine.Game) Replay {
	moves := game.History()
	boards := make([]Diagram, len(moves)+1)
	for ply := len(moves); ply >= 0; ply, game = ply-1, game.Previous() {
		boards[ply] = DiagramOf(game.Position())
	}
	return Replay{PastGame: past, Moves: moves, Boards: boards, PGN: !slices.Contains(moves, engine.Pass())}
}

// Review is the computer's look back at a game.
type Review struct {
	// Graph[n] values the position after n moves.
	Graph []Value `json:"graph"`
	// Turn is nil if no move stands out as the one that lost the game. It is never a move of the winner.
	Turn *TurningPoint `json:"turn"`
	// Forgone is set, and Turn is nil, if it was no move that decided the game.
	Forgone *Forgone `json:"forgone,omitempty"`
}

// Forgone says that a game was cut short while Side stood better than its result.
type Forgone struct {
	Side string `json:"side"`
	// Standing is what the last position was for Side: "won" or "drawn".
	Standing string `json:"standing"`
	// Reason is the result's, such as "resigned" or "agreed".
	Reason Reason `json:"reason"`
	// Certain says that the position's value is exact.
	Certain bool `json:"certain"`
}

// Value runs from -100, won for Bakri, to 100, won for Bagh.
type Value struct {
	Score int  `json:"score"`
	Exact bool `json:"exact"`
}

// TurningPoint is the move that lost a game, or let a win go.
type TurningPoint struct {
	// Position stands after Ply moves, with Side about to play Played.
	Ply      int             `json:"ply"`
	Position engine.Position `json:"position"`
	Side     string          `json:"side"`
	Played   engine.Move     `json:"played"`
	Better   engine.Move     `json:"better"`
	// Certain says that the values of both moves are exact.
	Certain bool `json:"certain"`
}

// ShownReview is a turning point on the TV. Name is who played the move, and
// is empty for the computer.
type ShownReview struct {
	TurningPoint
	Number int    `json:"number"`
	Name   string `json:"name"`
}
