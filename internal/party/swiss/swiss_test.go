package swiss_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/mandlibox/mandlibox/internal/party/swiss"
)

// playCup plays rounds with random results, and returns the players as they end. With churn some miss a round.
func playCup(t *testing.T, random *rand.Rand, size, rounds int, churn bool) []swiss.Player {
	players := make([]swiss.Player, size)
	for i := range players {
		players[i].ID = fmt.Sprint("p", i)
	}
	find := func(id string) *swiss.Player {
		return &players[slices.IndexFunc(players, func(p swiss.Player) bool { return p.ID == id })]
	}
	for round := range rounds {
		slices.SortStableFunc(players, func(a, b swiss.Player) int { return b.Score - a.Score })
		here := slices.DeleteFunc(slices.Clone(players), func(swiss.Player) bool { return churn && random.IntN(6) == 0 })
		pairs, ok := swiss.Round(here, round+1 < rounds)
		if !ok {
			if len(here)%2 == 0 || slices.ContainsFunc(here, func(p swiss.Player) bool { return !slices.Contains(p.Met, "") }) {
				t.Fatalf("no round %d for %+v", round+1, here)
			}
			break
		}
		var seen []string
		for i, pair := range pairs {
			bagh := find(pair.Bagh)
			bagh.Met, seen = append(bagh.Met, pair.Bakri), append(seen, pair.Bagh)
			if pair.Bakri == "" {
				if bagh.Score += 8; i != len(pairs)-1 {
					t.Fatalf("a bye is not last in %v", pairs)
				}
				continue
			}
			bakri, points := find(pair.Bakri), [][2]int{{15, 2}, {4, 20}, {8, 8}}[random.IntN(3)]
			bakri.Met, seen = append(bakri.Met, pair.Bagh), append(seen, pair.Bakri)
			bagh.Score, bakri.Score, bagh.Leaning, bakri.Leaning = bagh.Score+points[0], bakri.Score+points[1], bagh.Leaning+1, bakri.Leaning-1
		}
		if slices.Sort(seen); len(seen) != len(here) || len(slices.Compact(seen)) != len(here) {
			t.Fatalf("%v does not seat each of %d once", pairs, len(here))
		}
	}
	return players
}

func TestEveryCupIsFair(t *testing.T) {
	for size := 3; size <= 40; size++ {
		for seed := range uint64(max(1, 40/size)) {
			for _, rounds := range []int{2, 4} {
				for _, p := range playCup(t, rand.New(rand.NewPCG(seed, uint64(size))), size, rounds, false) {
					byes := len(p.Met) - len(slices.DeleteFunc(slices.Clone(p.Met), func(id string) bool { return id == "" }))
					rematches := len(p.Met) - len(slices.Compact(slices.Sorted(slices.Values(p.Met))))
					// Four people have three opponents. A bye leaves an odd number of games, and one other may then be out by two.
					unavoidable, slack := max(0, len(p.Met)-(size+size%2-1)), size%2*2
					if size == 4 && rounds == 4 {
						slack = 2
					}
					if byes > 1 || rematches > unavoidable || max(p.Leaning, -p.Leaning) > slack {
						t.Fatalf("%d people, %d rounds, seed %d: %+v", size, rounds, seed, p)
					}
				}
			}
		}
	}
}

func TestPeopleMayComeAndGo(t *testing.T) {
	for seed := range uint64(60) {
		for _, p := range playCup(t, rand.New(rand.NewPCG(seed, 0)), 3+int(seed%20), 4, true) {
			if first := slices.Index(p.Met, ""); first >= 0 && slices.Contains(p.Met[first+1:], "") {
				t.Fatalf("seed %d: two byes for %+v", seed, p)
			}
		}
	}
}

func TestEqualScoresMeet(t *testing.T) {
	var players []swiss.Player
	for i, score := range []int{20, 20, 15, 15, 8, 8, 2} {
		players = append(players, swiss.Player{ID: fmt.Sprint(score, "abcdefg"[i:i+1]), Score: score})
	}
	pairs, _ := swiss.Round(players, true)
	for _, pair := range pairs[:3] {
		if pair.Bagh[:len(pair.Bagh)-1] != pair.Bakri[:len(pair.Bakri)-1] {
			t.Errorf("the pairs are %v", pairs)
		}
	}
	if pairs[3].Bagh != "2g" {
		t.Errorf("the bye is %v", pairs[3])
	}
}
