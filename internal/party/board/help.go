package board

import (
	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/view"
	"github.com/mandlibox/mandlibox/internal/view/refusal"
)

// TakeHint uses up one of a side's hints, unless it has had one for this move already.
func (b *Board) TakeHint(side engine.Side) error {
	taken, ply := b.Game.Hints.Of(side), b.Game.Moves.Ply()
	switch {
	case *taken > 0 && b.Game.LastHint == ply:
	case *taken >= view.HintsPerGame:
		return refusal.AlreadyUsed
	default:
		*taken++
		b.Game.LastHint = ply
	}
	return nil
}

// TakeBack undoes a side's last move in a practice game. The game gets a new
// id, so that no move meant for the old line lands on the new one, and is no longer for a star.
func (b *Board) TakeBack(side engine.Side, newID string) error {
	if !b.Game.Practice() {
		return refusal.ComputerOnly
	}
	earlier, ok := beforeLastMove(b.Game.Moves.Game, side)
	if !ok {
		return refusal.NothingToTakeBack
	}
	b.Game = Game{ID: newID, Players: b.Game.Players, Level: b.Game.Level, Moves: History{earlier}, HeadStart: b.Game.HeadStart}
	return nil
}

// HasMoved reports whether a side has a move that it could take back.
func (g *Game) HasMoved(side engine.Side) bool {
	_, moved := beforeLastMove(g.Moves.Game, side)
	return moved
}

// beforeLastMove is the game as it stood before the side last chose a move.
func beforeLastMove(g engine.Game, side engine.Side) (engine.Game, bool) {
	for g.Ply() > 0 {
		last, _ := g.LastMove()
		g = g.Previous()
		if g.Position().Turn() == side && last != engine.Pass() {
			return g, true
		}
	}
	return g, false
}
