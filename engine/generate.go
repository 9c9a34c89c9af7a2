package engine

import "slices"

// MaxMoves bounds the legal moves of any position. Goats step into at most five
// empty points, and no point has more than eight lines.
const MaxMoves = 40

// AppendMoves appends the legal moves to moves, in no promised order; a finished
// game has none. It does not allocate if there is room for [MaxMoves] more.
func (p Position) AppendMoves(moves []Move) []Move {
	empty := p.Empty()
	switch {
	case p.captured >= CapturesToWin:
	case p.turn == Bagh:
		for tiger := range p.tigers.All() {
			for to := range p.landings(tiger.set()).All() {
				moves = append(moves, Jump(tiger, to))
			}
			for to := range (tiger.Neighbours() & empty).All() {
				moves = append(moves, Step(tiger, to))
			}
		}
	case p.inHand > 0:
		for at := range empty.All() {
			moves = append(moves, Place(at))
		}
	case p.goatsStuck():
		moves = append(moves, Pass())
	default:
		for to := range empty.All() {
			for goat := range (to.Neighbours() & p.goats).All() {
				moves = append(moves, Step(goat, to))
			}
		}
	}
	return moves
}

func (p Position) goatsStuck() bool { return neighbours(p.goats)&p.Empty() == 0 }

// Moves returns the legal moves, sorted by their notation.
func (p Position) Moves() []Move {
	moves := p.AppendMoves(make([]Move, 0, MaxMoves))
	slices.SortFunc(moves, func(a, b Move) int { return a.sortKey() - b.sortKey() })
	return moves
}

// Perft counts the leaves of the move tree at the given depth, ignoring the
// draws that depend on history.
func (p Position) Perft(depth int) uint64 {
	if depth <= 0 {
		return 1
	}
	var buffer [MaxMoves]Move
	moves := p.AppendMoves(buffer[:0])
	if depth == 1 {
		return uint64(len(moves))
	}
	var leaves uint64
	for _, m := range moves {
		leaves += p.After(m).Perft(depth - 1)
	}
	return leaves
}
