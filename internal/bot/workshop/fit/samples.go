package fit

import (
	"math/rand/v2"

	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/bot/board"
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

// Samples returns what a search meets, in no order: positions that are a few
// hasty moves to the side of a game.
func Samples(count int, exact Oracle, random *rand.Rand) []Sample {
	const opening, longestWalk, mostWalks = 5, 8, 24
	samples := make([]Sample, 0, count+mostWalks*longestWalk)
	var buffer [engine.MaxMoves]board.Position
	for p, value := range Positions(exact, random) {
		if len(samples) >= count {
			break
		}
		// The book settles the opening, so a little of it is enough.
		if engine.Goats-p.InHand < opening && random.IntN(4) > 0 {
			continue
		}
		// Each walk that finds a change of value earns more, since the line between two values teaches most.
		for walk, walks := 0, 2; walk < min(walks, mostWalks); walk++ {
			aside, last := p, value
			for steps := 1 + random.IntN(longestWalk); steps > 0 && aside.InHand > 0 && !aside.Over(); steps-- {
				aside = hastyMove(aside, aside.AppendNext(buffer[:0]), random)
				if aside.Turn == engine.Bagh && aside.InHand > 0 && !aside.Over() {
					last = exact(aside)
					samples = append(samples, Sample{aside.Tigers, aside.Goats, aside.InHand, last})
				}
				if last != value {
					walks += 3
					break
				}
			}
		}
	}
	samples = samples[:count]
	random.Shuffle(count, func(i, j int) { samples[i], samples[j] = samples[j], samples[i] })
	return samples
}

// hastyMove mostly takes a goat if it can, or leaves none to be taken.
func hastyMove(p board.Position, choices []board.Position, random *rand.Rand) board.Position {
	for {
		i := random.IntN(len(choices))
		next := choices[i]
		switch {
		case len(choices) == 1, random.IntN(32) == 0:
			return next
		case p.Turn == engine.Bakri && next.Landings() == 0:
			return next
		case p.Turn == engine.Bagh && choices[0].Goats != p.Goats && random.IntN(4) > 0:
			return choices[0] // captures come first
		case p.Turn == engine.Bagh && (next.Landings() != 0 || random.IntN(2) == 0):
			return next
		}
		choices[i], choices = choices[len(choices)-1], choices[:len(choices)-1]
	}
}
