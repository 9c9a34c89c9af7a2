package fit

import (
	"math/rand/v2"

	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/bot/board"
	"github.com/mandlibox/mandlibox/internal/bot/book"
)

// Sample is a position with Bagh to move and its exact value.
type Sample struct {
	tigers, goats engine.Set
	inHand        uint8
	value         board.Value
}

func (s Sample) position() board.Position {
	return board.Position{Tigers: s.tigers, Goats: s.goats, InHand: s.inHand, Turn: engine.Bagh}
}

// Samples returns what a search meets: positions of games, and those a few
// idle moves to the side of them.
func Samples(count int, exact Oracle, random *rand.Rand) []Sample {
	samples := make([]Sample, 0, count)
	add := func(p board.Position) {
		// The book settles the opening, so a little of it is enough.
		wanted := engine.Goats-p.InHand > book.Placements || random.IntN(4) == 0
		if wanted && p.Turn == engine.Bagh && p.InHand > 0 && !finished(p) && len(samples) < count {
			samples = append(samples, Sample{p.Tigers, p.Goats, p.InHand, exact(p)})
		}
	}
	var buffer [engine.MaxMoves]board.Position
	for p := range Positions(exact, random) {
		if len(samples) == count {
			break
		}
		add(p)
		for range 2 {
			aside := p
			for steps := 1 + random.IntN(4); steps > 0 && aside.InHand > 0 && !finished(aside); steps-- {
				choices := aside.AppendNext(buffer[:0])
				one, other := choices[random.IntN(len(choices))], choices[random.IntN(len(choices))]
				if one.Landings().Len()+2*one.Captured() > other.Landings().Len()+2*other.Captured() == (aside.Turn == engine.Bagh) {
					other = one
				}
				aside = other
				add(aside)
			}
		}
	}
	return samples
}
