package solve

import (
	"math/bits"

	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/bot/board"
)

// The placing phase is solved 32 goat sets at a time. A word holds the sets
// that differ only on the five inner points, the corners and the centre, which
// every symmetry maps to each other; the goats on the other points give the
// word's address. Its low half says "Bagh wins" and its high half "Bagh does
// not lose", so Bagh's choice is an OR and Bakri's an AND.
//
// With a given number in hand, the size of a goat set tells how many were
// captured, and only five sizes occur. So hands five apart share a plane.
const (
	inner      engine.Set = 0b10001_00000_00100_00000_10001
	innerCount            = 5
	planes                = engine.CapturesToWin
	bothHalves uint64     = 1<<32 | 1
)

// Placing holds the value of every position with Bagh to move.
type Placing struct {
	words  []uint64
	starts [board.Classes + 1]int // where each class begins in a plane
}

// PlacingWords is the size of the solution, about 9 GB, in 64-bit words.
func PlacingWords() int { return planes * OpenPlacing(nil).starts[board.Classes] }

// OpenPlacing reads the words that [Placing.Solve] filled, or is about to.
func OpenPlacing(words []uint64) *Placing {
	s := &Placing{words: words}
	for class := range board.Class(board.Classes) {
		s.starts[class+1] = s.starts[class] + 1<<outer(class).Len()
	}
	return s
}

// Value is the exact value of any position.
func (s *Placing) Value(p board.Position) board.Value {
	if p.Captured() >= engine.CapturesToWin {
		return board.BaghWins
	}
	if p.Turn == engine.Bakri {
		var buffer [engine.MaxMoves]board.Position
		best := board.BaghWins
		for _, next := range p.AppendNext(buffer[:0]) {
			best = min(best, s.Value(next))
		}
		return best
	}
	class, orientations := board.Classify(p.Tigers)
	goats := orientations.First().Set(p.Goats)
	word := s.block(int(p.InHand), class)[gather(goats, outer(class))] >> gather(goats, inner)
	return board.BakriWins + board.Value(word&1+word>>32&1)
}

// Solve fills the words, which must be zero, working back from the endgame.
func (s *Placing) Solve(layers [engine.CapturesToWin]*Layer, progress func(inHand int)) {
	s.copyEndgame(layers)
	arrivals := listArrivals()
	bakriToMove := make([]uint64, 1<<(engine.Points-innerCount))
	for inHand := 1; inHand < engine.Goats; inHand++ {
		progress(inHand)
		most := engine.Goats - inHand
		playing, fifthTaken := sized(most-engine.CapturesToWin+1, most), sized(most-engine.CapturesToWin, most-engine.CapturesToWin)
		for class := range board.Class(board.Classes) {
			place(bakriToMove, s.block(inHand-1, class), class, playing, fifthTaken)
			for _, move := range arrivals[class] {
				move.undo(s.block(inHand, move.before), bakriToMove, playing)
			}
		}
	}
}

func (s *Placing) block(inHand int, class board.Class) []uint64 {
	plane := s.words[inHand%planes*s.starts[board.Classes]:]
	return plane[s.starts[class]:s.starts[class+1]]
}

func (s *Placing) copyEndgame(layers [engine.CapturesToWin]*Layer) {
	encoded := [...]uint64{0, 1 << 32, bothHalves}
	for class := range board.Class(board.Classes) {
		block, free := s.block(0, class), board.Whole&^class.Tigers()
		for captured, layer := range layers {
			for _, empty := range board.Subsets(free, captured+1) {
				p := board.Position{Tigers: class.Tigers(), Goats: free &^ empty, Turn: engine.Bagh}
				block[gather(p.Goats, outer(class))] |= encoded[layer.Entry(p).Value()-board.BakriWins] << gather(p.Goats, inner)
			}
		}
	}
}

// place works out Bakri's best placement for each goat set, from the values after it.
func place(before, after []uint64, class board.Class, playing, fifthTaken *masks) {
	var open []int
	for point := range (inner &^ class.Tigers()).All() {
		open = append(open, innerBit(point))
	}
	last := uint(len(after) - 1)
	for address, same := range after {
		goats := bits.OnesCount(uint(address))
		word := playing[goats]
		if word != 0 {
			for _, bit := range open {
				word &= same>>(1<<bit&63) | withGoat[bit]
			}
			for empty := last &^ uint(address); empty != 0; empty &= empty - 1 {
				word &= after[uint(address)|empty&-empty]
			}
		}
		before[address] = word | fifthTaken[goats]
	}
}

// masks holds a word for each number of goats on the outer points.
type masks [32]uint64

// sized selects the goat sets with a size from least to most.
func sized(least, most int) *masks {
	var m masks
	for outside := range m {
		for set := range uint(1 << innerCount) {
			if size := outside + bits.OnesCount(set); least <= size && size <= most {
				m[outside] |= bothHalves << set
			}
		}
	}
	return &m
}

// withGoat selects the sets of a word that have a goat on each inner point.
var withGoat = [innerCount]uint64{
	0xaaaaaaaaaaaaaaaa, 0xcccccccccccccccc, 0xf0f0f0f0f0f0f0f0, 0xff00ff00ff00ff00, 0xffff0000ffff0000,
}

func innerBit(p engine.Point) int { return (inner & (board.Only(p) - 1)).Len() }

// outer are the points whose goats make up a word's address.
func outer(class board.Class) engine.Set { return board.Whole &^ (inner | class.Tigers()) }

// gather packs the bits of set that lie on the points of on, one run at a time.
func gather(set, on engine.Set) (packed uint32) {
	for filled := 0; on != 0; {
		run := on &^ (on + on&-on)
		packed |= uint32(set&run) >> board.First(run) << filled
		filled += run.Len()
		on &^= run
	}
	return packed
}
