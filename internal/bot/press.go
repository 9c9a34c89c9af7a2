package bot

import (
	"math"

	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/bot/board"
	"github.com/mandlibox/mandlibox/internal/bot/eval"
)

// likely is the chance from which a position counts as won.
const likely = 0.5

// pressure, from -1 to 1, is how the side that has just moved can expect to stand
// once a person has answered, or has answered so many times while it presses on.
func (pl *Player) pressure(p board.Position, answers int) float64 {
	if p.Over() {
		return 1
	}
	var replies, moves [engine.MaxMoves]board.Position
	var all, expected float64
	for _, reply := range p.AppendNext(replies[:0]) {
		score := pl.searcher.Glance(reply)
		standing := edge(score)
		if answers > 1 && math.Abs(chance(score)) < likely {
			best := standing
			for _, next := range reply.AppendNext(moves[:0]) {
				if chance(pl.searcher.Glance(next)) < likely {
					best = max(best, pl.pressure(next, answers-1))
				}
			}
			standing += (best - standing) * 0.9 // a slip now is better than a slip later
		}
		weight := appeal(p, reply)
		all += weight
		expected += weight * standing
	}
	return expected / all
}

// squeeze, from 0 to about 4, is how hard a drawn game is for the side to move.
func (pl *Player) squeeze(game engine.Game) float64 {
	if drawn(game) {
		return 0
	}
	p := board.From(game.Position())
	answers := 2
	if pl.Mild {
		answers = 1
	}
	// Bagh likes captures made or threatened, and Bakri dislikes them.
	material := float64(2*p.Captured()+min(p.Landings().Len(), 1)) / (2 * engine.CapturesToWin)
	if p.Turn == engine.Bagh {
		material = 1 - material
	}
	return (1 + pl.pressure(p, answers) + 2*material + pl.random.Float64()/10) / float64(game.Repetitions())
}

// edge is a score on a scale that tells a comfortable draw from one on the brink, where slips will come.
func edge(score int) float64 {
	const fine = eval.Sure / 300
	return math.Asinh(chance(score)*eval.Sure/fine) / math.Asinh(eval.Sure/fine)
}

// appeal is how likely a person is to make a move, against one that does
// nothing. People take goats and threaten them, and try not to leave any to be taken.
func appeal(p, next board.Position) float64 {
	threats := next.Landings().Len()
	switch {
	case p.Turn == engine.Bakri:
		return 1 / float64(1+15*threats)
	case next.Captured() > p.Captured():
		return 30
	}
	return float64(1 + 2*threats)
}
