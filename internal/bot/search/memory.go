package search

import "github.com/mandlibox/mandlibox/internal/bot/board"

// move names a move by the lowest two points that it changes.
type move struct{ from, to uint8 }

func moveBetween(p, next board.Position) move {
	changed := p.Tigers ^ next.Tigers
	if changed == 0 {
		changed = p.Goats ^ next.Goats
	}
	return move{uint8(board.First(changed)), uint8(board.First(changed & (changed - 1)))}
}

// proved is the depth of a result that no deeper search would change.
const proved = 255

// note is what a search learned of one position. It keeps the whole key, so
// that no collision can spoil a proof.
type note struct {
	key             uint64
	score           int16
	move            move
	depth           uint8
	atLeast, atMost bool
}

func (n note) settles(depth, alpha, beta int) bool {
	score := int(n.score)
	// A forced win holds at any depth.
	deep := int(n.depth) >= depth
	return n.atLeast && score >= beta && (deep || score >= Won) ||
		n.atMost && score <= alpha && (deep || score <= -Won) ||
		n.atLeast && n.atMost && deep
}

const memoryBits = 17

// memory is the transposition table. Each slot keeps its deepest note and its newest.
type memory [1 << memoryBits]struct{ deepest, newest note }

func scatter(key uint64) uint64 { return key * 0x9e3779b97f4a7c15 }

func slot(key uint64) uint64 { return scatter(key) >> (64 - memoryBits) }

func (m *memory) recall(p board.Position) note {
	key := p.Key()
	switch s := &m[slot(key)]; key {
	case s.deepest.key:
		return s.deepest
	case s.newest.key:
		return s.newest
	}
	return note{}
}

func (m *memory) note(p board.Position, depth, score, alpha, beta int, best move) {
	n := note{p.Key(), int16(score), best, uint8(depth), score > alpha, score < beta}
	if s := &m[slot(n.key)]; n.key == s.deepest.key || n.depth >= s.deepest.depth {
		s.deepest = n
	} else {
		s.newest = n
	}
}
