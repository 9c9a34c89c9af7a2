package party

import (
	"fmt"
	"strings"
	"time"

	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/view"
)

// Record is a finished game, as it is saved. It names people by id alone, so
// renaming or forgetting someone rewrites no game.
type Record struct {
	ID      string              `json:"id"`
	Evening int                 `json:"evening"`
	Ended   time.Time           `json:"ended,omitzero"`
	Players view.BySide[string] `json:"players"`
	Level   string              `json:"level,omitempty"`
	// Moves stay text until they are needed, since the tables read every record.
	Moves    string      `json:"moves"`
	Captured int         `json:"captured"`
	Result   view.Result `json:"result"`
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
	var moves history
	err := moves.UnmarshalText([]byte(r.Moves))
	return moves.Game, err
}

// PastGame is the record with its players' names as they are now.
func (s *State) PastGame(r Record) view.PastGame {
	return view.PastGame{
		ID:       r.ID,
		Evening:  r.Evening,
		Ended:    r.Ended,
		Bagh:     s.Person(r.Players.Bagh),
		Bakri:    s.Person(r.Players.Bakri),
		Level:    r.Level,
		Plies:    len(strings.Fields(r.Moves)),
		Captured: r.Captured,
		Result:   r.Result,
	}
}

func (s *step) record() Record {
	g := &s.table.Game
	return Record{
		ID:       g.ID,
		Evening:  s.table.Evening,
		Ended:    s.savedDate(),
		Players:  g.Players,
		Level:    g.Level,
		Moves:    g.Moves.String(),
		Captured: g.Moves.Position().Captured(),
		Result:   g.Result,
	}
}

// history is a game that is saved as its moves, with spaces between.
type history struct{ engine.Game }

func (h history) String() string {
	var text strings.Builder
	for i, move := range h.History() {
		if i > 0 {
			text.WriteByte(' ')
		}
		text.WriteString(move.String())
	}
	return text.String()
}

func (h history) MarshalText() ([]byte, error) { return []byte(h.String()), nil }

func (h *history) UnmarshalText(text []byte) error {
	var moves []engine.Move
	for word := range strings.FieldsSeq(string(text)) {
		move, err := engine.ParseMove(word)
		if err != nil {
			return fmt.Errorf("saved game: %w", err)
		}
		moves = append(moves, move)
	}
	var err error
	if h.Game, err = engine.Replay(moves); err != nil {
		return fmt.Errorf("saved game: %w", err)
	}
	return nil
}
