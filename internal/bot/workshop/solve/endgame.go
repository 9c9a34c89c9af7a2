// Package solve finds the exact value of every position, leaving out the two
// draws that depend on history. It runs at development time only.
package solve

import (
	"bytes"
	"slices"

	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/bot/board"
	"github.com/mandlibox/mandlibox/internal/bot/endgame"
)

// Layer holds the [endgame.Entry] of every position with all goats placed and
// a given number captured. A symmetric tiger placement keeps all its images.
type Layer struct {
	captured, blockSize int
	entries             [2][]byte // by side to move
}

// Endgame solves one layer backward from its decided positions. afterCapture
// gives the entries of the next layer.
func Endgame(captured int, afterCapture func(board.Position) endgame.Entry) *Layer {
	l := &Layer{captured: captured, blockSize: endgame.BlockSize(captured)}
	for side := range l.entries {
		l.entries[side] = make([]byte, board.Classes*l.blockSize)
	}
	r := retrograde{Layer: l, holdsDraw: make([]bool, len(l.entries[engine.Bagh]))}
	r.seed(afterCapture)
	// Captures seed distance 1, so an empty first wave does not end the search.
	for distance := 0; r.wave(distance) || distance == 0; distance++ {
		continue
	}
	return l
}

// WholeEndgame solves all five layers, indexed by the goats captured.
func WholeEndgame() (layers [engine.CapturesToWin]*Layer) {
	afterCapture := func(board.Position) endgame.Entry { return endgame.Win(engine.Bagh, 0) }
	for captured := len(layers) - 1; captured >= 0; captured-- {
		layers[captured] = Endgame(captured, afterCapture)
		afterCapture = layers[captured].Entry
	}
	return layers
}

// Entry looks up a position of this layer.
func (l *Layer) Entry(p board.Position) endgame.Entry {
	class, orientations := board.Classify(p.Tigers)
	rank := board.Rank(orientations.First().Set(p.Empty()), class.Tigers())
	return endgame.Entry(l.entries[p.Turn][int(class)*l.blockSize+rank])
}

func (l *Layer) position(side engine.Side, index int) board.Position {
	tigers := board.Class(index / l.blockSize).Tigers()
	empty := board.Unrank(index%l.blockSize, l.captured+1, tigers)
	return board.Position{Tigers: tigers, Goats: board.Whole &^ (tigers | empty), Turn: side}
}

type retrograde struct {
	*Layer
	holdsDraw []bool // Bagh, to move, has a capture that draws
	suspects  []int  // positions with a move that has just turned out to lose
	buffer    [engine.MaxMoves]board.Position
}

// seed decides the positions that need no look at their own layer.
func (r *retrograde) seed(afterCapture func(board.Position) endgame.Entry) {
	for class := range board.Class(board.Classes) {
		free := board.Whole &^ class.Tigers()
		for rank, empty := range board.Subsets(free, r.captured+1) {
			p := board.Position{Tigers: class.Tigers(), Goats: free &^ empty, Turn: engine.Bagh}
			jumps := p.AppendJumps(r.buffer[:0])
			best := board.BakriWins
			for _, next := range jumps {
				best = max(best, afterCapture(next).Value())
			}
			index := int(class)*r.blockSize + rank
			switch {
			case best == board.BaghWins:
				r.entries[engine.Bagh][index] = byte(endgame.Win(engine.Bagh, 1))
			case best == board.Draw:
				r.holdsDraw[index] = true
			case p.Steps() == 0:
				r.entries[engine.Bagh][index] = byte(endgame.Win(engine.Bakri, min(len(jumps), 1)))
			}
		}
	}
}

// wave decides every position one move further from a win than distance, and
// reports whether any stood at that distance.
func (r *retrograde) wave(distance int) (found bool) {
	for _, winner := range []engine.Side{engine.Bagh, engine.Bakri} {
		won, loser := endgame.Win(winner, distance), winner.Other()
		further := byte(won.Before(false))
		r.eachWith(loser, won, func(index int) {
			found = true
			r.eachBefore(r.position(loser, index), func(before int) { r.entries[winner][before] = further })
		})
		// Marking a suspect keeps it from being listed twice.
		const suspected = 255
		r.suspects = r.suspects[:0]
		r.eachWith(winner, won, func(index int) {
			found = true
			r.eachBefore(r.position(winner, index), func(before int) {
				r.entries[loser][before] = suspected
				r.suspects = append(r.suspects, before)
			})
		})
		for _, index := range r.suspects {
			r.entries[loser][index] = 0
			if r.mustLose(loser, index, won) {
				r.entries[loser][index] = further
			}
		}
	}
	return found
}

func (r *retrograde) eachWith(side engine.Side, entry endgame.Entry, visit func(index int)) {
	for index := 0; ; index++ {
		skip := bytes.IndexByte(r.entries[side][index:], byte(entry))
		if skip < 0 {
			return
		}
		index += skip
		visit(index)
	}
}

// eachBefore visits the undecided positions with a step or pass that leads to p.
func (r *retrograde) eachBefore(p board.Position, visit func(index int)) {
	p.Turn = p.Turn.Other()
	previous := p.AppendSteps(r.buffer[:0]) // a step is its own inverse
	if p.Turn == engine.Bakri && len(previous) == 0 {
		previous = append(previous, p)
	}
	for _, before := range previous {
		class, orientations := board.Classify(before.Tigers)
		if p.Turn == engine.Bakri {
			orientations = 1 // the other images are reached from the images of p
		}
		for ; orientations != 0; orientations &= orientations - 1 {
			index := int(class)*r.blockSize + board.Rank(orientations.First().Set(before.Empty()), class.Tigers())
			if r.entries[p.Turn][index] == 0 {
				visit(index)
			}
		}
	}
}

// mustLose reports whether every move loses, and no more slowly than slowest.
func (r *retrograde) mustLose(side engine.Side, index int, slowest endgame.Entry) bool {
	if side == engine.Bagh && r.holdsDraw[index] {
		return false
	}
	// A Bakri that has to pass is a suspect only because the pass loses.
	return !slices.ContainsFunc(r.position(side, index).AppendSteps(r.buffer[:0]), func(next board.Position) bool {
		entry := r.Entry(next)
		return entry.Value() != slowest.Value() || entry > slowest
	})
}
