package search

import (
	"math"
	"math/bits"

	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/bot/board"
	"github.com/mandlibox/mandlibox/internal/bot/eval"
)

const (
	// maxPlacingMoves bounds a placing position's moves: four tigers with eight lines each.
	maxPlacingMoves = 32
	// certain is the confidence of a score that is no estimate.
	certain = math.MaxUint8
	// confidencePerPly takes a ply off for each sevenfold rise in the network's odds.
	confidencePerPly = 8
)

// child scores a move for its mover. All but a node's first move are expected
// to fail, and get a narrow and perhaps shallower look before a full one.
func (s *Searcher) child(p board.Position, depth, reduction, alpha, beta int, first bool) int {
	if first {
		return -s.node(p, depth, -beta, -alpha)
	}
	score := -s.node(p, depth-reduction, -alpha-1, -alpha)
	if score > alpha && reduction > 0 {
		score = -s.node(p, depth, -alpha-1, -alpha)
	}
	if score > alpha && score < beta {
		score = -s.node(p, depth, -beta, -alpha)
	}
	return score
}

// node scores a position for the side to move.
func (s *Searcher) node(p board.Position, depth, alpha, beta int) int {
	if p.Turn == engine.Bagh {
		score, confidence := s.leaf(p)
		if confidence == certain {
			return score
		}
		// The surer the network, the less there is to find, so the search goes deepest where it is in doubt.
		if depth -= confidence / confidencePerPly; depth <= 0 {
			s.guesses++
			return score
		}
	} else if p.Captured() == engine.CapturesToWin {
		return -win(p, 0)
	}
	if s.nodes++; s.nodes >= s.nextLook {
		s.nextLook = s.nodes + nodesPerLook
		s.stopped = s.stopped || s.spent()
	}
	if s.stopped {
		return 0
	}

	depth = max(depth, 1)
	known := s.memory.recall(p)
	if known.settles(depth, alpha, beta) {
		if known.depth != proved {
			s.guesses++
		}
		return int(known.score)
	}
	guesses := s.guesses
	best, bestMove := s.expand(p, depth, alpha, beta, known.move)
	if !s.stopped {
		if s.guesses == guesses {
			depth = proved
		}
		s.memory.note(p, depth, best, alpha, beta, bestMove)
	}
	return best
}

func (s *Searcher) expand(p board.Position, depth, alpha, beta int, hint move) (best int, bestMove move) {
	var buffer [maxPlacingMoves]board.Position
	var promise [maxPlacingMoves]int32
	choices := p.AppendNext(buffer[:0])
	history := &s.history[p.Turn&1]
	// A look at each placement pays for itself unless that is all the search would do.
	byEval := p.Turn == engine.Bakri && depth > 1 && p.InHand > 1
	for i, next := range choices {
		switch m := moveBetween(p, next); {
		case m == hint:
			promise[i] = 1 << 30
		case byEval:
			score, _ := s.leaf(next)
			promise[i] = int32(-score)
		case p.Turn == engine.Bagh && next.Goats != p.Goats:
			promise[i] = 1 << 29
		default:
			promise[i] = history[m.from&31][m.to&31]
		}
	}

	best = -infinite
	for i := range choices {
		pick := i
		for j := i + 1; j < len(choices); j++ {
			if promise[j] > promise[pick] {
				pick = j
			}
		}
		next, hope := choices[pick], int(promise[pick])
		choices[pick], promise[pick] = choices[i], promise[i]

		reduction := 0
		if byEval {
			reduction = lateness(i)
			if hope < alpha-eval.Sure/2 {
				reduction += 2
			}
		} else if hope < 1<<29 && depth > 2 {
			reduction = lateness(i)
		}
		if score := s.child(next, depth-1, reduction, max(alpha, best), beta, i == 0); score > best {
			best, bestMove = score, moveBetween(p, next)
			if best >= beta {
				count := &history[bestMove.from&31][bestMove.to&31]
				*count = min(*count+int32(depth*depth), 1<<28)
				break
			}
		}
	}
	return best, bestMove
}

// lateness is the plies taken from a move for its place in the order.
func lateness(place int) int { return bits.Len(uint(place / 2)) }

// leaf scores a position with Bagh to move, without looking ahead.
func (s *Searcher) leaf(p board.Position) (score, confidence int) {
	s.nodes++
	switch {
	case p.InHand == 0:
		entry := s.table.Entry(p)
		if entry.Value() == board.Draw {
			// In a drawn ending, each goat fewer makes Bakri's task harder.
			return (p.Captured() - 2) * eval.Sure / 200, certain
		}
		return int(entry.Value()) * win(p, entry.Distance()), certain
	case p.Captured() == engine.CapturesToWin-1 && p.Landings() != 0:
		return win(p, 1), certain
	case p.TigersStuck():
		return -win(p, 0), certain
	}
	estimate := s.estimates.of(p)
	return int(estimate.Score), int(estimate.Confidence)
}

// win scores sooner wins higher. It depends on the position alone, not on the
// way there, so it can be remembered as it is.
func win(p board.Position, distance int) int {
	return Won + (int(p.InHand)+1)*engine.QuietMoveLimit - distance
}
