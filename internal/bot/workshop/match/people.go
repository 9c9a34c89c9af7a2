package match

import (
	"math"
	"math/rand/v2"

	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/bot/board"
)

// Beginner models someone in their first games. They see one move ahead, and
// one time in five not even that. As Bagh they take a goat if they can. As
// Bakri they leave as few jumps as they can, and crowd the tigers.
func Beginner(random *rand.Rand) Mover { return person(random, 5, beginnersLiking) }

// Child models a small child: a beginner who plays half of her moves at random.
func Child(random *rand.Rand) Mover { return person(random, 2, beginnersLiking) }

func beginnersLiking(after board.Position) int {
	if after.Turn == engine.Bakri {
		return after.Captured()
	}
	return -10*after.Landings().Len() - after.Steps().Len()
}

// Learner models the same person some evenings later. One move in twenty is
// still careless. As Bagh they also make threats and keep their tigers free.
// As Bakri they also look out for a tiger's step that would threaten two goats.
func Learner(random *rand.Rand) Mover {
	return person(random, 20, func(after board.Position) int {
		if after.Turn == engine.Bakri {
			return 30*after.Captured() + 5*after.Landings().Len() + after.Steps().Len()/2
		}
		score := -30*after.Landings().Len() - after.Steps().Len()
		for _, reply := range after.AppendSteps(nil) {
			if reply.Landings().Len() >= 2 {
				return score - 10
			}
		}
		return score
	})
}

// person plays the move whose position they like best, but one in careless at random.
func person(random *rand.Rand, careless int, liking func(after board.Position) int) Mover {
	return func(game engine.Game) (best engine.Move) {
		p := game.Position()
		moves := p.AppendMoves(nil)
		if random.IntN(careless) == 0 {
			return moves[random.IntN(len(moves))]
		}
		highest := math.Inf(-1)
		for _, move := range moves {
			if score := float64(liking(board.From(p.After(move)))) + random.Float64(); score > highest {
				best, highest = move, score
			}
		}
		return best
	}
}
