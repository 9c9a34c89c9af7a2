// Package plain is textbook alpha-beta over rules of thumb, with no tables. It
// is how the middle levels count goats, and the baseline in benchmarks.
package plain

import (
	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/bot/board"
)

// Goat is what a capture is worth, and Won the least score of a win.
const (
	Goat = 100
	Won  = 10000
)

// Search counts the positions that it looks at.
type Search struct{ Nodes int }

// Score values a position for the side to move, looking so many plies ahead.
func (s *Search) Score(p engine.Position, plies int) int { return s.within(p, plies, -2*Won, 2*Won) }

// Best is the first of the moves that score highest, looking so many plies ahead.
func (s *Search) Best(p engine.Position, plies int) (best engine.Move) {
	highest := -2 * Won
	for _, move := range p.Moves() {
		if score := -s.within(p.After(move), plies-1, -2*Won, -highest); score > highest {
			best, highest = move, score
		}
	}
	return best
}

func (s *Search) within(p engine.Position, plies, alpha, beta int) int {
	s.Nodes++
	if _, over := p.Winner(); over {
		return -Won - plies // only the side that has just moved can have won
	}
	if plies == 0 {
		return board.BaghWins.For(p.Turn()) * forBagh(board.From(p))
	}
	var buffer [engine.MaxMoves]engine.Move
	for _, move := range p.AppendMoves(buffer[:0]) {
		if alpha = max(alpha, -s.within(p.After(move), plies-1, -beta, -alpha)); alpha >= beta {
			break
		}
	}
	return alpha
}

// forBagh is about 0 with one goat taken, which is the usual price of a draw.
func forBagh(p board.Position) int {
	threats := p.Landings().Len()
	score := Goat*(p.Captured()-1) + 15*threats + 3*p.Steps().Len() - 12*(p.Empty()&^p.Range()).Len()
	if threats > 0 && p.Turn == engine.Bagh {
		score += Goat * 2 / 3
	}
	return score
}
