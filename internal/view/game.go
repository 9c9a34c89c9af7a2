package view

import "github.com/mandlibox/mandlibox/engine"

// ComputerID stands in a seat for the computer, which is not a listed player.
const ComputerID = "computer"

// Draw is the winner of a drawn game; the others are "bagh" and "bakri".
const Draw = "draw"

// Game is the game on a board.
type Game struct {
	ID    string `json:"id"`
	Bagh  string `json:"bagh"`
	Bakri string `json:"bakri"`
	// The names are here too, since a player who has left is no longer listed.
	BaghName  string `json:"baghName"`
	BakriName string `json:"bakriName"`
	// Level names the opponent in a game against the computer.
	Level     string     `json:"level,omitempty"`
	Ply       int        `json:"ply"`
	HeadStart *HeadStart `json:"headStart,omitempty"`
	// Retry says that it began from a position of an earlier game. ForStar says that it can still win a star.
	Retry   bool `json:"retry,omitempty"`
	ForStar bool `json:"forStar,omitempty"`
	// Hints counts those taken, in a game between people.
	Hints BySide[int] `json:"hints,omitzero"`
	Diagram
	// Last is the latest move that was not a pass, and LastByBox says that the
	// box made it after a timeout. Passed says that Bakri then had to pass.
	Last      *engine.Move `json:"last"`
	LastByBox bool         `json:"lastByBox"`
	Passed    bool         `json:"passed"`
	// QuietMoves counts toward the draw at 120, and Repetitions toward the one at 3.
	QuietMoves  int `json:"quietMoves"`
	Repetitions int `json:"repetitions"`
	// Timeouts in a row: the third loses.
	Timeouts BySide[int] `json:"timeouts"`
	// DrawOffer and PauseRequest name the side that is waiting for an answer.
	DrawOffer    string       `json:"drawOffer,omitempty"`
	MayOfferDraw BySide[bool] `json:"mayOfferDraw"`
	PauseRequest string       `json:"pauseRequest,omitempty"`
	Pause        *Pause       `json:"pause"`
	CanTakeBack  bool         `json:"canTakeBack,omitempty"`
	Result       *Result      `json:"result"`
}

// Sides lists both sides.
func Sides() [2]engine.Side { return [...]engine.Side{engine.Bagh, engine.Bakri} }

// BySide holds a value for each side.
type BySide[T any] struct {
	Bagh  T `json:"bagh"`
	Bakri T `json:"bakri"`
}

// Of returns the side's value, to read or set.
func (b *BySide[T]) Of(side engine.Side) *T {
	if side == engine.Bagh {
		return &b.Bagh
	}
	return &b.Bakri
}

// Pause is why a game stands still.
type Pause struct {
	Reason PauseReason `json:"reason"`
	// CanSetAside turns true after two minutes.
	CanSetAside bool `json:"canSetAside"`
}

// PauseReason says how a pause began, and so how it ends.
type PauseReason string

// An agreed pause ends when either player resumes; the others when both are back.
const (
	PauseAgreed  PauseReason = "agreed"
	PauseAway    PauseReason = "away"
	PauseRestart PauseReason = "restart"
)

// Result is how a game ended.
type Result struct {
	Winner string      `json:"winner"`
	Reason Reason      `json:"reason"`
	Points BySide[int] `json:"points"`
	// Number counts the room's finished games from 1.
	Number int `json:"number"`
	// Struck says that the host has struck the game out, so its points do not count.
	Struck bool `json:"struck,omitempty"`
	// Void says that a side game ended before each had made three moves. It has no points and no number.
	Void bool `json:"void,omitempty"`
	// Star says that the game won its player a new star.
	Star bool `json:"star,omitempty"`
}

// Reason is why a game ended.
type Reason string

// The reasons.
const (
	ByCaptures   = Reason(engine.FiveCaptured) // "captures"
	ByTrapping   = Reason(engine.TigersStuck)  // "trapped"
	ByRepetition = Reason(engine.Repetition)   // "repetition"
	ByNoCapture  = Reason(engine.NoCapture)    // "no_capture"

	ByAgreement Reason = "agreed"
	ByResigning Reason = "resigned"
	ByTimeouts  Reason = "timeouts"
	ByAbsence   Reason = "absent"
	ByLeaving   Reason = "left"
	ByRemoval   Reason = "removed"
	// ByTime draws the last games of a cup's round, after a countdown or at the host's word.
	ByTime Reason = "time"
	// ByDeletion is the box's owner deleting a player.
	ByDeletion Reason = "deleted"
)

// MaxHeadStart is the most steps of head start that can be given.
const MaxHeadStart = 3

// HeadStart says which side began ahead, and from where.
type HeadStart struct {
	Side     string          `json:"side"`
	Steps    int             `json:"steps"`
	Position engine.Position `json:"position"`
}

// HintsPerGame is how many a Chhota khiladi has in a game between people.
const HintsPerGame = 3
