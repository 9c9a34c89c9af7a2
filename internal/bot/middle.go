package bot

import (
	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/bot/plain"
)

const (
	// middleWhim is how much it may misjudge a move by.
	middleWhim = plain.Goat / 4
	// middleLapses is the share of its moves that it makes as gentle would. It
	// sets the step between the two: someone who has outgrown gentle should
	// take about half the points from middle.
	middleLapses = 0.35
)

// middleMove counts goats after its move, the reply and its next move. It sees
// forks, but no long squeeze.
func (c chooser) middleMove(game engine.Game) engine.Move {
	if c.random.Float64() < middleLapses {
		return c.gentleMove(game)
	}
	var look plain.Search
	return c.pick(game, func(_ engine.Move, after engine.Game) float64 {
		if drawn(after) {
			return 0
		}
		// A position that has stood before is halfway to a draw.
		score := float64(-look.Score(after.Position(), 2)) / float64(after.Repetitions())
		return score + c.random.Float64()*middleWhim
	})
}
