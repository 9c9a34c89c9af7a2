// Package fit fits the evaluation to exact values. It runs at development time only.
package fit

import (
	"iter"
	"math/rand/v2"

	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/bot/board"
)

// Oracle gives the exact value of any position.
type Oracle func(board.Position) board.Value

// Positions yields the placing phases of an endless run of games, with their
// values. The players range from careless to flawless, so that games keep near
// the line between a draw and a win, where a search needs to tell them apart.
func Positions(exact Oracle, random *rand.Rand) iter.Seq2[board.Position, board.Value] {
	return func(yield func(board.Position, board.Value) bool) {
		for {
			players := [...]player{newPlayer(random), newPlayer(random)}
			p, value := board.From(engine.Start()), board.Draw
			for p.InHand > 0 && !p.Over() {
				if !yield(p, value) {
					return
				}
				// A decided game teaches less with every move.
				if value == board.BaghWins && random.IntN(4) == 0 {
					break
				}
				p, value = players[p.Turn].move(p, value, exact, random)
			}
		}
	}
}

type player struct {
	looksAt int     // how many moves it compares by rules of thumb
	slips   float64 // how often it does not check its choice
}

func newPlayer(random *rand.Rand) player {
	return player{looksAt: 1 << random.IntN(5), slips: [...]float64{0, 0.05, 0.2, 0.5}[random.IntN(4)]}
}

func (pl player) move(p board.Position, value board.Value, exact Oracle, random *rand.Rand) (board.Position, board.Value) {
	var buffer [engine.MaxMoves]board.Position
	choices := p.AppendNext(buffer[:0])
	random.Shuffle(len(choices), func(i, j int) { choices[i], choices[j] = choices[j], choices[i] })
	careless := random.Float64() < pl.slips
	for {
		best, bestLook := 0, -1<<30
		for i, next := range choices[:min(pl.looksAt, len(choices))] {
			if look := looksGood(next, p.Turn); look > bestLook {
				best, bestLook = i, look
			}
		}
		if after := exact(choices[best]); careless || after == value {
			return choices[best], after
		}
		choices[best] = choices[len(choices)-1]
		choices = choices[:len(choices)-1]
	}
}

func looksGood(p board.Position, to engine.Side) int {
	forBagh := 12*p.Captured() + 6*p.Landings().Len() + p.Range().Len()/2 +
		p.Steps().Len()/2 + (board.Beyond(p.Empty(), p.Goats) & p.Empty()).Len()
	return board.BaghWins.For(to) * forBagh
}
