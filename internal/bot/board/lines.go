package board

import "github.com/mandlibox/mandlibox/engine"

// lines has room for 32 points, so that a masked index needs no bounds check.
type lines struct {
	neighbours [32]engine.Set
	behind     [32][32]engine.Set
}

var geometry = drawLines()

func drawLines() (l lines) {
	for from := range Whole.All() {
		l.neighbours[from] = from.Neighbours()
		for over := range from.Neighbours().All() {
			for to := range over.Neighbours().All() {
				if from.Row()+to.Row() == 2*over.Row() && from.Column()+to.Column() == 2*over.Column() {
					l.behind[from][over] = Only(to)
				}
			}
		}
	}
	return l
}

// Neighbours are the points one step from p.
func Neighbours(p engine.Point) engine.Set { return geometry.neighbours[p&31] }

// Behind holds the point where a jump from one point over another lands, if there is one.
func Behind(from, over engine.Point) engine.Set { return geometry.behind[from&31][over&31] }

// The points that have a line leading to a higher point, by that line's direction.
const (
	hasEast      engine.Set = 0b01111_01111_01111_01111_01111
	hasNorth     engine.Set = 0b00000_11111_11111_11111_11111
	hasNorthEast engine.Set = 0b00000_01010_00101_01010_00101
	hasNorthWest engine.Set = 0b00000_01010_10100_01010_10100
)

// Around are the points one step from any point of s.
func Around(s engine.Set) engine.Set {
	return s&hasEast<<1 | s>>1&hasEast | s&hasNorth<<5 | s>>5 |
		s&hasNorthEast<<6 | s>>6&hasNorthEast | s&hasNorthWest<<4 | s>>4&hasNorthWest
}

// Beyond are the points straight behind one of over, as seen from one of from.
func Beyond(from, over engine.Set) engine.Set {
	along := func(has engine.Set, step uint) engine.Set {
		return from&has<<step&over&has<<step | from>>step&has&over>>step&has
	}
	return along(hasEast, 1) | along(hasNorth, 5) | along(hasNorthEast, 6) | along(hasNorthWest, 4)
}

// Between are the points that lie straight between one of a and one of b.
func Between(a, b engine.Set) engine.Set {
	along := func(has engine.Set, step uint) engine.Set {
		return (a&has<<step&(b>>step) | b&has<<step&(a>>step)) & has
	}
	return along(hasEast, 1) | along(hasNorth, 5) | along(hasNorthEast, 6) | along(hasNorthWest, 4)
}

// Landings are the empty points that a tiger can jump to.
func (p Position) Landings() engine.Set { return Beyond(p.Tigers, p.Goats) & p.Empty() }

// Steps are the empty points that a tiger can step to.
func (p Position) Steps() engine.Set { return Around(p.Tigers) & p.Empty() }

// Range are the points that the tigers stand on or can walk to, if no goat moves.
func (p Position) Range() engine.Set {
	for reach := p.Tigers; ; {
		further := reach | Around(reach)&^p.Goats
		if further == reach {
			return reach
		}
		reach = further
	}
}

// TigersStuck reports whether no tiger can step or jump.
func (p Position) TigersStuck() bool { return p.Steps() == 0 && p.Landings() == 0 }

// Over reports whether the side that has just moved has won.
func (p Position) Over() bool {
	return p.Captured() >= engine.CapturesToWin || p.Turn == engine.Bagh && p.TigersStuck()
}
