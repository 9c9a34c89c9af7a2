package solve

import (
	"math/rand/v2"
	"testing"

	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/bot/board"
	"github.com/mandlibox/mandlibox/internal/bot/endgame"
)

// The lab's bot tests count all five layers, and its slow tier solves them again.
func TestTheSmallLayersHaveTheKnownCounts(t *testing.T) {
	// Bakri wins, draws and Bagh wins, with Bakri and then Bagh to move.
	want := [][2][3]int{{{30617, 2840, 24}, {23879, 9547, 55}}, {{252381, 80718, 76}, {129186, 197589, 6400}}}
	table := endgame.Open()
	for captured := range want {
		layer := Endgame(captured, table.Entry)
		var counts [2][3]int
		for side := range counts {
			for p := range Distinct(captured, engine.Side(side)) {
				counts[side][layer.Entry(p).Value()-board.BakriWins]++
				if layer.Entry(p) != table.Entry(p) {
					t.Fatalf("the table has %d for %+v, the solver %d", table.Entry(p), p, layer.Entry(p))
				}
			}
		}
		if counts != want[captured] {
			t.Errorf("with %d captured: %v, want %v", captured, counts, want[captured])
		}
	}
}

// noise stands in for the values of a class, so that any mix-up of goat sets
// shows. One bit in eight is set, which an OR or AND of several does not drown.
func noise(class board.Class) []uint64 {
	random := rand.New(rand.NewPCG(uint64(class), 0))
	words := make([]uint64, 1<<outer(class).Len())
	for i := range words {
		words[i] = random.Uint64() & random.Uint64() & random.Uint64()
	}
	return words
}

func read(words []uint64, p board.Position) uint64 {
	class, orientations := board.Classify(p.Tigers)
	goats := orientations.First().Set(p.Goats)
	return words[gather(goats, outer(class))] >> gather(goats, inner) & bothHalves
}

func TestWordsFollowTheMoves(t *testing.T) {
	const least, most = 8, 12
	arrivals, playing := listArrivals(), sized(least, most)
	random := rand.New(rand.NewPCG(1, 1))
	// Between them these tigers leave, reach and jump the inner points, and turn the board.
	for _, tigers := range []engine.Set{0b00000_01000_00010_00010_00100, 0b00000_00010_00100_00001_00001} {
		class, _ := board.Classify(tigers)
		bagh, bakri, placed := make([]uint64, 1<<outer(class).Len()), noise(class), noise(class)
		after := map[board.Class][]uint64{}
		for to, moves := range arrivals {
			for _, move := range moves {
				if move.before == class {
					after[board.Class(to)] = noise(board.Class(to))
					move.undo(bagh, after[board.Class(to)], playing)
				}
			}
		}
		for i := range placed {
			placed[i] = ^placed[i]
		}
		place(bakri, placed, class, playing, sized(least-1, least-1))

		for range 3000 {
			p := board.Position{Tigers: class.Tigers(), InHand: 1, Turn: engine.Bagh}
			p.Goats = engine.Set(random.Uint32()) & p.Empty()
			wantBagh, wantBakri := uint64(0), bothHalves
			if size := p.Goats.Len(); least <= size && size <= most {
				for _, next := range p.AppendNext(nil) {
					to, _ := board.Classify(next.Tigers)
					wantBagh |= read(after[to], next)
				}
				for at := range p.Empty().All() {
					// The class's own placement needs no turning.
					wantBakri &= read(placed, p.Place(board.Only(at)))
				}
			} else if size != least-1 {
				wantBakri = 0
			}
			if read(bagh, p) != wantBagh || read(bakri, p) != wantBakri {
				t.Fatalf("%+v: got %x and %x, want %x and %x", p, read(bagh, p), read(bakri, p), wantBagh, wantBakri)
			}
		}
	}
}
