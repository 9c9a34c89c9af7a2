package board_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/bot/board"
)

func keys(positions []board.Position) (keys []uint64) {
	for _, p := range positions {
		keys = append(keys, p.Key())
	}
	slices.Sort(keys)
	return keys
}

func TestAgreesWithTheRules(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 5000 {
		captured := random.IntN(engine.CapturesToWin)
		inHand := random.IntN(2) * random.IntN(engine.Goats-captured)
		p := board.Position{InHand: uint8(inHand), Turn: engine.Side(random.IntN(2))}
		for i, point := range random.Perm(engine.Points)[:engine.Tigers+engine.Goats-captured-inHand] {
			if i < engine.Tigers {
				p.Tigers |= 1 << point
			} else {
				p.Goats |= 1 << point
			}
		}
		rules, err := p.Checked()
		if err != nil {
			t.Fatal(err)
		}
		var next []board.Position
		var landings, around engine.Set
		for _, move := range rules.Moves() {
			next = append(next, board.From(rules.After(move)))
			if move.Kind() == engine.KindJump {
				landings |= board.Only(move.To())
			}
		}
		for tiger := range p.Tigers.All() {
			around |= tiger.Neighbours()
		}
		if !slices.Equal(keys(p.AppendNext(nil)), keys(next)) || p.TigersStuck() != (rules.Trapped() == p.Tigers) ||
			board.Around(p.Tigers) != around || p.Turn == engine.Bagh && p.Landings() != landings {
			t.Fatalf("disagrees with the rules about %v", rules)
		}
	}
}

func TestBetweenIsWhatAJumpGoesOver(t *testing.T) {
	for from := range board.Whole.All() {
		for to := range board.Whole.All() {
			var want engine.Set
			for over := range from.Neighbours().All() {
				if board.Behind(from, over) == board.Only(to) {
					want = board.Only(over)
				}
			}
			if got := board.Between(board.Only(from), board.Only(to)); got != want {
				t.Errorf("between %v and %v: %025b, want %025b", from, to, got, want)
			}
		}
	}
}

func TestRangeStopsAtGoats(t *testing.T) {
	p, err := engine.ParsePosition("T...T/...../...../GG.../.GT.T g 17 0")
	if err != nil {
		t.Fatal(err)
	}
	if got, want := board.From(p).Range(), board.Whole&^p.Goats()&^1; got != want {
		t.Errorf("Range = %025b, want %025b", got, want)
	}
}

func TestEveryPlacementTurnsToItsClass(t *testing.T) {
	seen := map[board.Class]bool{}
	for _, tigers := range board.Subsets(board.Whole, engine.Tigers) {
		class, orientations := board.Classify(tigers)
		seen[class] = true
		for s := range board.Symmetry(board.Symmetries) {
			if (s.Set(tigers) == class.Tigers()) != (orientations&(1<<s) != 0) || s.Set(board.Around(tigers)) != board.Around(s.Set(tigers)) {
				t.Fatalf("symmetry %d of %025b", s, tigers)
			}
		}
	}
	if len(seen) != board.Classes {
		t.Errorf("%d classes", len(seen))
	}
}

func TestRanksRoundTrip(t *testing.T) {
	skip := engine.Start().Tigers()
	for size := range 6 {
		for rank, set := range board.Subsets(board.Whole&^skip, size) {
			if set.Len() != size || set&skip != 0 || board.Rank(set, skip) != rank || board.Unrank(rank, size, skip) != set {
				t.Fatalf("subset %d of size %d is %025b", rank, size, set)
			}
		}
	}
}
