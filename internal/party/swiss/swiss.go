// Package swiss pairs one round of a cup. In order of importance: nobody has two byes, nobody
// meets twice, everyone plays both sides equally, and equal scores meet.
package swiss

import (
	"math"
	"slices"
)

// Player is someone to be paired. Players are given in order of rank.
type Player struct {
	ID    string
	Score int
	// Leaning is their games as Bagh less those as Bakri.
	Leaning int
	// Met has their opponents so far, with "" for a bye.
	Met []string
}

// Pair is a game, or with no Bakri a bye.
type Pair struct{ Bagh, Bakri string }

// Each cost outweighs any sum of those below it.
const (
	rematch  = 1 << 40
	sameSide = 1 << 32
	// Greedy pairing can leave a small group no good next round. A larger one always has room.
	lookAheadUpTo = 10
	// effort bounds the search. Its first answer is the greedy one, and the rest only better it.
	effort = 20_000
)

// Round pairs the players, best board first and any bye last. With more set, another round will follow.
// It reports false if someone would have a second bye.
func Round(players []Player, more bool) ([]Pair, bool) {
	pairs, cost := pair(players, more && len(players) <= lookAheadUpTo)
	byeLast := func(p Pair) int {
		if p.Bakri == "" {
			return 1
		}
		return 0
	}
	slices.SortStableFunc(pairs, func(a, b Pair) int { return byeLast(a) - byeLast(b) })
	return pairs, cost < math.MaxInt64
}

type search struct {
	players   []Player
	lookAhead bool
	steps     int
	best      []Pair
	least     int64
}

func pair(players []Player, lookAhead bool) ([]Pair, int64) {
	s := &search{players: players, lookAhead: lookAhead, least: math.MaxInt64}
	if len(players)%2 == 0 {
		s.extend(players, nil, 0)
		return s.best, s.least
	}
	// The bye goes as low as it can.
	for i, p := range slices.Backward(players) {
		cost := int64(p.Score-players[len(players)-1].Score) << 8
		if slices.Contains(p.Met, "") {
			continue
		}
		s.extend(slices.Delete(slices.Clone(players), i, i+1), []Pair{{Bagh: p.ID}}, cost)
		if s.least < sameSide {
			break
		}
	}
	return s.best, s.least
}

// extend tries each partner for the first of those left, the likeliest first.
func (s *search) extend(left []Player, pairs []Pair, cost int64) {
	if s.steps += len(left); cost+clashesAtLeast(left)*sameSide >= s.least || s.steps > effort && s.best != nil {
		return
	}
	if len(left) == 0 {
		if s.lookAhead {
			cost += s.nextRound(pairs)
		}
		if cost < s.least {
			s.best, s.least = slices.Clone(pairs), cost
		}
		return
	}
	first, others := left[0], left[1:]
	partners := make([]int, len(others))
	for i := range partners {
		partners[i] = i
	}
	slices.SortStableFunc(partners, func(a, b int) int {
		return int(min(max(costOf(first, others[a])-costOf(first, others[b]), -1), 1))
	})
	for _, i := range partners {
		rest := slices.Delete(slices.Clone(others), i, i+1)
		for _, seating := range s.seatings(first, others[i], len(pairs)) {
			s.extend(rest, append(pairs, seating), cost+costOf(first, others[i]))
		}
	}
}

// seatings has two ways to seat a pair only where either is fair, and the next round may care.
func (s *search) seatings(a, b Player, board int) []Pair {
	if a.Leaning > b.Leaning || a.Leaning == b.Leaning && board%2 == 1 {
		a, b = b, a
	}
	if a.Leaning == b.Leaning && s.lookAhead {
		return []Pair{{a.ID, b.ID}, {b.ID, a.ID}}
	}
	return []Pair{{a.ID, b.ID}}
}

func costOf(a, b Player) int64 {
	gap := int64(a.Score - b.Score)
	cost := gap * gap
	for _, met := range a.Met {
		if met == b.ID {
			cost += rematch
		}
	}
	if a.Leaning*b.Leaning > 0 {
		cost += sameSide
	}
	return cost
}

// clashesAtLeast is how many pairs must be of two who both want the same side.
func clashesAtLeast(players []Player) int64 {
	wantBagh, wantBakri := 0, 0
	for _, p := range players {
		if p.Leaning < 0 {
			wantBagh++
		} else if p.Leaning > 0 {
			wantBakri++
		}
	}
	return int64(max(0, max(wantBagh, wantBakri)-len(players)/2))
}

// nextRound is what these pairs would cost the round after, whatever the scores, in rematches and sides.
// It counts for half, since this round's are certain.
func (s *search) nextRound(pairs []Pair) int64 {
	after := make([]Player, len(s.players))
	for i, p := range s.players {
		after[i] = Player{ID: p.ID, Leaning: p.Leaning, Met: slices.Clone(p.Met)}
		for _, pair := range pairs {
			switch {
			case p.ID == pair.Bakri:
				after[i].Leaning, after[i].Met = p.Leaning-1, append(after[i].Met, pair.Bagh)
			case p.ID == pair.Bagh && pair.Bakri != "":
				after[i].Leaning++
				fallthrough
			case p.ID == pair.Bagh:
				after[i].Met = append(after[i].Met, pair.Bakri)
			}
		}
	}
	if _, cost := pair(after, false); cost < math.MaxInt64 {
		return cost / 2
	}
	return 0 // There will be none.
}
