// Package search looks ahead while goats are being placed: alpha-beta with
// iterative deepening, down to the evaluation or the endgame table.
package search

import (
	"context"
	"slices"
	"time"

	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/bot/board"
	"github.com/mandlibox/mandlibox/internal/bot/endgame"
	"github.com/mandlibox/mandlibox/internal/bot/eval"
)

// Won is the least score of a forced win. Late moves are searched less deeply
// but never left out, so such a score is a proof.
const Won = 20000

const (
	infinite = 30000
	// deepest is more than the 40 plies of placing and any reductions on the way.
	deepest = 250
	// A result is plain once it has been so near a draw or a win for so many depths in a row.
	plainWithin, plainDepths = eval.Sure * 3 / 100, 3
	// nodesPerLook is how often to read the clock: 30 µs of work on a PC.
	nodesPerLook = 128
)

// Limits bound a search, besides its context. Zero is no bound.
type Limits struct {
	Nodes int
	// Enough is a smaller number of nodes, for when the best choice plainly draws or wins.
	Enough int
	// Rest, if set, is called every hundred nodes or so, and may end the context early.
	Rest func()
}

// Choice is a position that the mover may go to. Its Bonus is added to any score but a forced win or loss.
type Choice struct {
	Position board.Position
	Bonus    int
}

// Result is what a search found.
type Result struct {
	// Best is an index into the choices, and Score its worth to the mover.
	Best, Score int
	// Exact says that the score is no estimate: a forced win or loss, or else a draw.
	Exact bool
	Nodes int
}

// Searcher keeps what it learns from one search to the next. It is for one goroutine.
type Searcher struct {
	table     *endgame.Table
	memory    *memory
	estimates *estimates
	// history counts the cutoffs that each move has made.
	history [2][32][32]int32

	nodes, nextLook int
	spent           func() bool
	stopped         bool
	// guesses counts uses of the evaluation. A subtree that adds none is exact.
	guesses int
}

// New returns a Searcher, which takes 4 MB.
func New(table *endgame.Table) *Searcher {
	return &Searcher{table: table, memory: new(memory), estimates: new(estimates)}
}

// Choose searches until a limit is reached or the result is exact. There must
// be a choice. Even with no time at all, each gets a glance.
func (s *Searcher) Choose(ctx context.Context, choices []Choice, limits Limits) Result {
	s.nodes, s.nextLook, s.stopped = 0, nodesPerLook, false
	// On a single busy core the context's timer is late, so read the clock too.
	deadline, timed := ctx.Deadline()
	depth, plainFor := 1, 0
	s.spent = func() bool {
		if limits.Rest != nil {
			limits.Rest()
		}
		late := ctx.Err() != nil || timed && !time.Now().Before(deadline)
		enough := plainFor >= plainDepths && limits.Enough > 0 && s.nodes >= limits.Enough
		return depth > 1 && (late || enough || limits.Nodes > 0 && s.nodes >= limits.Nodes)
	}
	order := make([]int, len(choices))
	for i := range order {
		order[i] = i
	}
	var result Result
	for ; depth <= deepest && !s.stopped && !result.Exact; depth++ {
		deeper, finished := s.deepen(choices, order, depth, result)
		if finished && deeper.Score <= -Won && depth > 1 {
			// Every move loses. The one that took longest to refute is the best try.
			deeper.Best = result.Best
		}
		if result, plainFor = deeper, plainFor+1; !plain(result.Score) {
			plainFor = 0
		}
	}
	result.Nodes = s.nodes
	return result
}

// plain reports whether a score is all but that of a draw or a win.
func plain(score int) bool { return max(score, -score) < plainWithin || score > eval.Sure-plainWithin }

// Glance scores a position for the side to move as the shallowest search would, with no memory.
func (s *Searcher) Glance(p board.Position) int {
	if p.Turn == engine.Bagh {
		score, _ := s.leaf(p)
		return score
	}
	if p.Captured() == engine.CapturesToWin {
		return -win(p, 0)
	}
	var buffer [engine.MaxMoves]board.Position
	best := -infinite
	for _, next := range p.AppendNext(buffer[:0]) {
		best = max(best, -s.Glance(next))
	}
	return best
}

// deepen searches each choice, moving better ones to the front of order. If it
// is stopped, it still reports a choice that has beaten the previous best.
func (s *Searcher) deepen(choices []Choice, order []int, depth int, previous Result) (result Result, finished bool) {
	guesses, best := s.guesses, -infinite
	for i, index := range order {
		choice := choices[index]
		toBeat := best
		if -Won < best && best < Won {
			toBeat -= choice.Bonus
		}
		score := s.child(choice.Position, depth-1, 0, toBeat, infinite, i == 0)
		if s.stopped {
			return previous, false
		}
		if score > toBeat {
			best = score
			if -Won < best && best < Won {
				best += choice.Bonus
			}
			previous = Result{Best: index, Score: score}
			slices.Reverse(order[:i])
			slices.Reverse(order[:i+1])
		}
	}
	previous.Exact = s.guesses == guesses || best >= Won || best <= -Won
	return previous, true
}
