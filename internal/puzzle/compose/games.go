package compose

import (
	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/bot/workshop/match"
)

// longestGame leaves out the shuffling that ends a draw.
const longestGame = 100

// game returns the positions of a game between two modelled people.
func (c *composer) game() (positions []engine.Position) {
	players := [...]match.Mover{c.player(), c.player()}
	for game := (engine.Game{}); game.Ending() == engine.Unfinished && game.Ply() < longestGame; {
		p := game.Position()
		positions = append(positions, p)
		game, _ = game.Play(players[p.Turn()](game)) // They choose among the legal moves.
	}
	return positions
}

// player is a beginner or a learner, who may think again a few times when a move would throw the game away.
func (c *composer) player() match.Mover {
	choose := match.Learner(c.random)
	if c.random.IntN(2) == 0 {
		choose = match.Beginner(c.random)
	}
	secondThoughts := [...]int{0, 1, 3, 9}[c.random.IntN(4)]
	return func(game engine.Game) engine.Move {
		p, move := game.Position(), choose(game)
		for i := 0; i < secondThoughts && c.value(p.After(move), p.Turn()) < c.value(p, p.Turn()); i++ {
			move = choose(game)
		}
		return move
	}
}
