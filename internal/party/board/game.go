package board

import (
	"fmt"
	"strings"

	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/view"
)

// Game is all of a board that is saved. It can be taken off one board and put on another.
type Game struct {
	ID string `json:"id"`
	// Players name whoever fills the seats.
	Players view.BySide[string] `json:"players"`
	// Level is the computer's, and empty between people.
	Level string  `json:"level,omitempty"`
	Moves History `json:"moves"`
	// HeadStart says why Moves begin from another position, if they do.
	HeadStart HeadStart `json:"headStart,omitzero"`
	// ForStar is set as a game against the computer begins, and any help clears it.
	ForStar bool `json:"forStar,omitempty"`
	// Hints counts those taken where they are limited. The last was for the move after LastHint others.
	Hints    view.BySide[int] `json:"hints,omitzero"`
	LastHint int              `json:"lastHint,omitempty"`
	// Made counts the moves that each side chose itself.
	Made      view.BySide[int] `json:"made,omitzero"`
	LastByBox bool             `json:"lastByBox,omitempty"`
	Timeouts  view.BySide[int] `json:"timeouts,omitzero"`
	// DrawOffer names a side. Refused marks a side that must move before offering again.
	DrawOffer   string            `json:"drawOffer,omitempty"`
	Refused     view.BySide[bool] `json:"refused,omitzero"`
	PauseAgreed bool              `json:"pauseAgreed,omitempty"`
	Ending      Ending            `json:"ending,omitzero"`
}

// Ending is how a game ended. Its Winner is a side's name, or view.Draw.
type Ending struct {
	Winner string      `json:"winner"`
	Reason view.Reason `json:"reason"`
}

// Live reports whether the game has begun and not ended.
func (g *Game) Live() bool { return g.ID != "" && g.Ending == Ending{} }

// Practice reports a game that has no clocks or forfeits, and allows hints and taking back.
func (g *Game) Practice() bool { return g.Level != "" }

// Retried reports a game that began from a position of an earlier one.
func (g *Game) Retried() bool { return g.HeadStart.Steps == 0 && g.Moves.Start() != engine.Start() }

// Turn is the side to move.
func (g *Game) Turn() engine.Side { return g.Moves.Position().Turn() }

// Player is whoever fills a side's seat.
func (g *Game) Player(side engine.Side) string { return *g.Players.Of(side) }

// SideOf is the side that someone plays, if they play.
func (g *Game) SideOf(id string) (engine.Side, bool) {
	if id == g.Players.Bagh {
		return engine.Bagh, id != ""
	}
	return engine.Bakri, id != "" && id == g.Players.Bakri
}

// Has reports whether someone fills either seat.
func (g *Game) Has(id string) bool {
	_, plays := g.SideOf(id)
	return plays
}

// Opponent is whoever faces a player.
func (g *Game) Opponent(id string) string {
	side, _ := g.SideOf(id)
	return g.Player(side.Other())
}

// History is a game that is saved as its moves, with spaces between. One that began
// anywhere but at the start has that position first, and a colon.
type History struct{ engine.Game }

func (h History) String() string {
	var text strings.Builder
	if start := h.Start(); start != engine.Start() {
		text.WriteString(start.String() + ":")
	}
	for i, move := range h.History() {
		if i > 0 {
			text.WriteByte(' ')
		}
		text.WriteString(move.String())
	}
	return text.String()
}

// MarshalText implements encoding.TextMarshaler.
func (h History) MarshalText() ([]byte, error) { return []byte(h.String()), nil }

// UnmarshalText plays the moves through, so it takes only a legal game.
func (h *History) UnmarshalText(text []byte) error {
	game, moves := engine.Game{}, string(text)
	if position, rest, has := strings.Cut(moves, ":"); has {
		start, err := engine.ParsePosition(position)
		if err != nil {
			return fmt.Errorf("saved game: %w", err)
		}
		game, moves = engine.GameFrom(start), rest
	}
	for word := range strings.FieldsSeq(moves) {
		move, err := engine.ParseMove(word)
		if err == nil {
			game, err = game.Play(move)
		}
		if err != nil {
			return fmt.Errorf("saved game: %w", err)
		}
	}
	h.Game = game
	return nil
}
