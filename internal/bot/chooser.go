package bot

import (
	"math/rand/v2"

	"github.com/mandlibox/mandlibox/engine"
)

// chooser picks among moves, by lot where they score alike.
type chooser struct{ random *rand.Rand }

func newChooser(seed uint64) chooser { return chooser{rand.New(rand.NewPCG(seed, 0))} }

// pick returns the move that scores highest, any of them if several do.
func (c chooser) pick(game engine.Game, score func(move engine.Move, after engine.Game) float64) (best engine.Move) {
	var highest float64
	for i, move := range c.shuffled(game.Position()) {
		after, _ := game.Play(move) // legal, since the position listed it
		if s := score(move, after); i == 0 || s > highest {
			best, highest = move, s
		}
	}
	return best
}

func (c chooser) shuffled(p engine.Position) []engine.Move {
	moves := p.AppendMoves(nil)
	c.random.Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })
	return moves
}

// drawn reports whether the game has ended by repetition or for want of a capture.
func drawn(game engine.Game) bool {
	_, won := game.Winner()
	return !won && game.Ending() != engine.Unfinished
}
