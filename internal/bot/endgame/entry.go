package endgame

import (
	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/bot/board"
)

// Entry is a position's value and, for a win, its distance: the moves, of both
// sides, up to the next capture or the trapping of the tigers, when the winner
// hurries and the loser delays. That is what the 120-move rule counts. The zero
// Entry is a draw.
type Entry uint8

const bakriWins Entry = 128

// Win is the entry of a win for the side at the given distance.
func Win(side engine.Side, distance int) Entry {
	if side == engine.Bakri {
		return bakriWins + Entry(distance)
	}
	return 1 + Entry(distance)
}

// Value is who wins.
func (e Entry) Value() board.Value {
	switch {
	case e >= bakriWins:
		return board.BakriWins
	case e > 0:
		return board.BaghWins
	}
	return board.Draw
}

// Distance is 0 for a draw.
func (e Entry) Distance() int {
	if e >= bakriWins || e == 0 {
		return int(e &^ bakriWins)
	}
	return int(e - 1)
}

// Before is the entry as seen from the move that leads to it.
func (e Entry) Before(capture bool) Entry {
	switch {
	case e == 0:
		return 0
	case capture:
		return e - Entry(e.Distance()) + 1
	}
	return e + 1
}

// Merit orders entries as the side prefers them: near wins, far wins, the
// draw at 0, far losses, near losses.
func (e Entry) Merit(side engine.Side) int {
	return e.Value().For(side) * (int(bakriWins) - e.Distance())
}
