package party

import (
	"strings"
	"time"

	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/party/board"
	"github.com/mandlibox/mandlibox/internal/view"
)

// Record is a finished game, as it is saved. It names people by id alone, so
// renaming, merging or deleting someone rewrites no game.
type Record struct {
	ID      string              `json:"id"`
	Evening int                 `json:"evening"`
	Ended   time.Time           `json:"ended,omitzero"`
	Players view.BySide[string] `json:"players"`
	Level   string              `json:"level,omitempty"`
	// Moves stay text until they are needed, since the standings read every record.
	Moves    string `json:"moves"`
	Captured int    `json:"captured"`
	Result   Result `json:"result"`
	// SideGame says that it was not played on the main board.
	SideGame bool `json:"side,omitempty"`
}

// Result is how a game ended and what it was worth, as it is saved.
type Result struct {
	Winner string           `json:"winner"`
	Reason view.Reason      `json:"reason"`
	Points view.BySide[int] `json:"points"`
	Number int              `json:"number"`
	Struck bool             `json:"struck,omitempty"`
	Void   bool             `json:"void,omitempty"`
}

// Winner is the winning player's id, or empty for a draw.
func (r Record) Winner() string {
	side, err := engine.ParseSide(r.Result.Winner)
	if err != nil {
		return ""
	}
	return *r.Players.Of(side)
}

// Game plays the record's moves through.
func (r Record) Game() (engine.Game, error) {
	var moves board.History
	err := moves.UnmarshalText([]byte(r.Moves))
	return moves.Game, err
}

// Current is the record under the ids that its players have now.
func (s *State) Current(r Record) Record {
	r.Players = s.currentIDs(r.Players)
	return r
}

func (s *State) currentIDs(players view.BySide[string]) view.BySide[string] {
	return view.BySide[string]{Bagh: s.people.View(players.Bagh).ID, Bakri: s.people.View(players.Bakri).ID}
}

// PastGame is the record with its players' names as they are now.
func (s *State) PastGame(r Record) view.PastGame {
	return view.PastGame{
		ID:       r.ID,
		Evening:  r.Evening,
		Ended:    r.Ended,
		Bagh:     s.people.View(r.Players.Bagh),
		Bakri:    s.people.View(r.Players.Bakri),
		Level:    r.Level,
		Plies:    len(strings.Fields(r.Moves)),
		Captured: r.Captured,
		Result:   view.Result(r.Result),
	}
}
