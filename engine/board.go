package engine

import (
	"fmt"
	"iter"
	"math/bits"
)

// The fixed sizes of the game.
const (
	Width         = 5 // points in a row or column
	Points        = Width * Width
	Tigers        = 4
	Goats         = 20 // all of them: in hand, on the board and captured
	CapturesToWin = 5
)

// Point is one of the 25 places where lines meet, numbered along each row from
// a1 = 0 to e5 = 24.
type Point uint8

// ParsePoint reads a name such as "c3".
func ParsePoint(text string) (Point, error) {
	if len(text) != 2 || text[0] < 'a' || text[0] > 'e' || text[1] < '1' || text[1] > '5' {
		return 0, fmt.Errorf("%.20q is not a point: points run from a1 to e5", text)
	}
	return Point((text[1]-'1')*Width + text[0] - 'a'), nil
}

// Column is 0 for a and 4 for e.
func (p Point) Column() int { return int(p % Width) }

// Row is 0 for the bottom row and 4 for the top one.
func (p Point) Row() int { return int(p / Width) }

// Neighbours are the points one step away along a line.
func (p Point) Neighbours() Set { return neighbours(p.set()) }

// String writes the point as [ParsePoint] reads it.
func (p Point) String() string {
	return string([]byte{'a' + byte(p%Width), '1' + byte(p/Width)})
}

// MarshalText writes the point as [Point.String] does.
func (p Point) MarshalText() ([]byte, error) { return []byte(p.String()), nil }

// UnmarshalText reads the point as [ParsePoint] does.
func (p *Point) UnmarshalText(text []byte) error { return unmarshal(p, text, ParsePoint) }

func (p Point) set() Set { return 1 << p }

// Set is a bitboard: bit n stands for Point n.
type Set uint32

// Has reports whether p is in the set.
func (s Set) Has(p Point) bool { return s&p.set() != 0 }

// Len is the number of points in the set.
func (s Set) Len() int { return bits.OnesCount32(uint32(s)) }

// All yields the points from a1 to e5.
func (s Set) All() iter.Seq[Point] {
	return func(yield func(Point) bool) {
		for rest := s; rest != 0; rest &= rest - 1 {
			if !yield(rest.first()) {
				return
			}
		}
	}
}

func (s Set) first() Point { return Point(bits.TrailingZeros32(uint32(s))) }

const (
	wholeBoard Set = 1<<Points - 1
	columnA    Set = 0b00001_00001_00001_00001_00001
	columnE        = columnA << (Width - 1)
	corners    Set = 0b10001_00000_00000_00000_10001
	// onDiagonals has the points whose column + row is even.
	onDiagonals Set = 0b10101_01010_10101_01010_10101
)

// Each of these slides a whole set one step along its lines, dropping the
// points that have no line that way.

func north(s Set) Set     { return s << Width & wholeBoard }
func south(s Set) Set     { return s >> Width }
func east(s Set) Set      { return s &^ columnE << 1 }
func west(s Set) Set      { return s &^ columnA >> 1 }
func northEast(s Set) Set { return north(east(s & onDiagonals)) }
func northWest(s Set) Set { return north(west(s & onDiagonals)) }
func southEast(s Set) Set { return south(east(s & onDiagonals)) }
func southWest(s Set) Set { return south(west(s & onDiagonals)) }

func neighbours(s Set) Set {
	return north(s) | south(s) | east(s) | west(s) |
		northEast(s) | northWest(s) | southEast(s) | southWest(s)
}

// beyond returns the points that lie straight behind one of over, as seen from one of from.
func beyond(from, over Set) Set {
	return north(north(from)&over) | south(south(from)&over) |
		east(east(from)&over) | west(west(from)&over) |
		northEast(northEast(from)&over) | northWest(northWest(from)&over) |
		southEast(southEast(from)&over) | southWest(southWest(from)&over)
}
