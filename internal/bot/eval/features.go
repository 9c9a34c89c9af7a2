package eval

import (
	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/bot/board"
)

// The first row of each table of weights. A pattern is a window on the board,
// read in base 3, line by line from the rim inward.
const (
	CornerRows = 0                     // 3×3 at a corner
	EdgeRows   = CornerRows + 27*27*27 // 3×3 at the middle of an edge
	CentreRows = EdgeRows + 27*27*27   // 3×3 at the centre
	RimRows    = CentreRows + 27*27*27 // 2×5 along an edge
	StageRows  = RimRows + 243*243     // goats in hand and captured

	shelterRows  = StageRows + stages                       // points that no tiger can walk to
	exposureRows = shelterRows + 8*8*engine.CapturesToWin   // jumps now and after a walk
	mobilityRows = exposureRows + 16*4*engine.CapturesToWin // points that a tiger can step to
	roomRows     = mobilityRows + 16*5                      // points where a goat would be safe, against the goats in hand
	tigerRows    = roomRows + 16*engine.Goats               // where the four tigers stand
	headRows     = tigerRows + board.Classes

	// Rows is the number of rows of weights.
	Rows = headRows + 3*stages

	stages = engine.Goats * engine.CapturesToWin
)

// Inputs is the number of rows that a position adds up.
const Inputs = 19

// Features are the rows of weights that a position calls on.
type Features struct {
	// Inputs are added up.
	Inputs [Inputs]int32
	// Head and the next row weigh that sum, for a win by Bagh and by Bakri. The
	// row after starts with their two biases.
	Head int32
}

// Describe fills in the features of an unfinished position with Bagh to move.
func (f *Features) Describe(p board.Position) {
	r0, r1, r2, r3, r4 := readLines(p.Tigers, p.Goats)
	c0, c1, c2, c3, c4 := readLines(board.Transpose.Set(p.Tigers), board.Transpose.Set(p.Goats))

	empty, walk := p.Empty(), p.Range()
	sheltered, exposed := empty&^walk, board.Beyond(walk, p.Goats)&empty
	captured := p.Captured()
	class, _ := board.Classify(p.Tigers)
	stage := int(p.InHand)*engine.CapturesToWin + captured

	f.Inputs = [...]int32{
		CornerRows + window(r0.left, r1.left, r2.left),
		CornerRows + window(r0.right, r1.right, r2.right),
		CornerRows + window(r4.left, r3.left, r2.left),
		CornerRows + window(r4.right, r3.right, r2.right),
		EdgeRows + window(r0.middle, r1.middle, r2.middle),
		EdgeRows + window(r4.middle, r3.middle, r2.middle),
		EdgeRows + window(c0.middle, c1.middle, c2.middle),
		EdgeRows + window(c4.middle, c3.middle, c2.middle),
		CentreRows + window(r1.middle, r2.middle, r3.middle),
		RimRows + rim(r0, r1),
		RimRows + rim(r4, r3),
		RimRows + rim(c0, c1),
		RimRows + rim(c4, c3),
		int32(StageRows + stage),
		int32(shelterRows + (captured*8+min(sheltered.Len(), 7))*8 + min((sheltered&^exposed).Len(), 7)),
		int32(exposureRows + (captured*16+min(exposed.Len(), 15))*4 + min(p.Landings().Len(), 3)),
		int32(mobilityRows + int(p.InHand/4)*16 + min(p.Steps().Len(), 15)),
		int32(roomRows + int(p.InHand)*16 + min((empty&^board.Between(walk, empty)).Len(), 15)),
		tigerRows + int32(class),
	}
	f.Head = int32(headRows + 3*stage)
}

// line is five points in base 3, whole and in threes. right is read from the right.
type line struct{ whole, left, middle, right uint8 }

// lines is indexed by five bits of tigers, then five of goats.
var lines = spellLines()

func spellLines() (lines [1 << 10]line) {
	for index := range lines {
		spell := func(points ...int) (code uint8) {
			for _, point := range points {
				code = code*3 + uint8(index>>point&1+index>>(point+5)&1*2)
			}
			return code
		}
		lines[index] = line{spell(4, 3, 2, 1, 0), spell(2, 1, 0), spell(3, 2, 1), spell(2, 3, 4)}
	}
	return lines
}

func readLines(tigers, goats engine.Set) (a, b, c, d, e line) {
	read := func(shift uint) line { return lines[tigers>>shift&31<<5|goats>>shift&31] }
	return read(0), read(5), read(10), read(15), read(20)
}

func window(outer, middle, inner uint8) int32 {
	return int32(outer) + 27*int32(middle) + 27*27*int32(inner)
}

func rim(outer, inner line) int32 { return int32(outer.whole) + 243*int32(inner.whole) }
