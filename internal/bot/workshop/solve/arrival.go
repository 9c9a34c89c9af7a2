package solve

import (
	"cmp"
	"math/bits"
	"slices"

	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/bot/board"
)

// arrival is a tiger's step or jump, seen as a map between the words of two classes.
type arrival struct {
	before    board.Class
	addresses []address // one for each outer point that the move leaves alone
	jumped    uint32    // the address bit of a goat jumped on an outer point
	swaps     []swap    // turn the inner points back
	legal     uint64    // the sets that leave the move's inner points empty
	restore   uint8     // the shift that puts back a goat jumped on the centre
}

// address is where the same goats are found before and after a move.
type address struct{ before, after, goats uint32 }

// swap exchanges two inner points in all the sets of a word.
type swap struct {
	mask  uint64
	shift uint8
}

// listArrivals returns every tiger move of every class, by the class that it leads to.
func listArrivals() (arrivals [board.Classes][]arrival) {
	for class := range board.Class(board.Classes) {
		tigers := class.Tigers()
		add := func(from, over, to engine.Set) {
			after, orientations := board.Classify(tigers ^ from ^ to)
			arrivals[after] = append(arrivals[after], newArrival(class, after, orientations.First(), from|over|to, over))
		}
		for from := range tigers.All() {
			for next := range (board.Neighbours(from) &^ tigers).All() {
				add(board.Only(from), 0, board.Only(next))
				if to := board.Behind(from, next) &^ tigers; to != 0 {
					add(board.Only(from), board.Only(next), to)
				}
			}
		}
	}
	return arrivals
}

func newArrival(before, after board.Class, turn board.Symmetry, path, over engine.Set) arrival {
	a := arrival{before: before, jumped: gather(over, outer(before)), legal: ^uint64(0)}
	for point := range (outer(before) &^ path).All() {
		goat := board.Only(point)
		a.addresses = append(a.addresses, address{gather(goat, outer(before)), gather(turn.Set(goat), outer(after)), 1})
	}
	for point := range (inner & path).All() {
		a.legal &^= withGoat[innerBit(point)]
	}
	if over&inner != 0 {
		a.restore = 1 << innerBit(board.First(over))
	}
	standing := slices.Collect(inner.All())
	for point := range inner.All() {
		if i, j := innerBit(point), slices.Index(standing, turn.Point(point)); i != j {
			standing[i], standing[j] = standing[j], standing[i]
			a.swaps = append(a.swaps, swap{withGoat[i] &^ withGoat[j], 1<<j - 1<<i})
		}
	}
	return a
}

// undo offers the move to every position before it, given the values after it.
func (a *arrival) undo(before, after []uint64, playing *masks) {
	// Sorting the low address bits by their goats lets each run of words skip
	// the sizes that cannot occur, which are half of them, without a test.
	const lowBits = 8
	low := combine(a.addresses[:lowBits], address{})
	slices.SortStableFunc(low, func(x, y address) int { return cmp.Compare(x.goats, y.goats) })
	for _, high := range combine(a.addresses[lowBits:], address{a.jumped, 0, uint32(bits.OnesCount32(a.jumped))}) {
		rest := low
		for goats := range lowBits + 1 {
			count := board.Choose(lowBits, goats)
			if mask := playing[int(high.goats)+goats] & (a.legal << a.restore); mask != 0 {
				a.undoRun(before[high.before:], after[high.after:], rest[:count], mask)
			}
			rest = rest[count:]
		}
	}
}

func (a *arrival) undoRun(before, after []uint64, run []address, mask uint64) {
	swaps, restore := a.swaps, a.restore&63
	for _, at := range run {
		word := after[at.after]
		for _, s := range swaps {
			differ := (word ^ word>>(s.shift&63)) & s.mask
			word ^= differ | differ<<(s.shift&63)
		}
		before[at.before] |= word << restore & mask
	}
}

// combine returns base plus each subset of the addresses.
func combine(addresses []address, base address) []address {
	sums := append(make([]address, 0, 1<<len(addresses)), base)
	for _, add := range addresses {
		for _, sum := range sums {
			sums = append(sums, address{sum.before | add.before, sum.after | add.after, sum.goats + add.goats})
		}
	}
	return sums
}
