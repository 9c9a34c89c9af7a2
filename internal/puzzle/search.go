package puzzle

import (
	"slices"

	"github.com/mandlibox/mandlibox/engine"
)

// Attack searches for one side's way to its goal against every defence.
//
// It leaves out the draws that depend on history. They cannot stop a quickest
// attack: that never comes back to a position, and a puzzle starts the count of quiet moves at 0.
type Attack struct {
	side engine.Side
	// captures is Bagh's goal. Bakri's is always to trap the tigers.
	captures int
	// Looked counts the positions searched.
	Looked int
}

// ToWin is a side's attack for the game.
func ToWin(side engine.Side) *Attack { return &Attack{side: side, captures: engine.CapturesToWin} }

// ToCapture is Bagh's attack for one more goat than it has.
func ToCapture(p engine.Position) *Attack {
	return &Attack{side: engine.Bagh, captures: p.Captured() + 1}
}

// Against is the attack that the side to move must hold off: on a goat, or on the tigers.
func Against(p engine.Position) *Attack {
	if p.Turn() == engine.Bakri {
		return ToCapture(p)
	}
	return ToWin(engine.Bakri)
}

func (a *Attack) reached(p engine.Position) bool {
	if a.side == engine.Bagh {
		return p.Captured() >= a.captures
	}
	winner, won := p.Winner()
	return won && winner == engine.Bakri
}

// Within reports whether the attacker reaches the goal in so many moves of its own, whoever is to move.
func (a *Attack) Within(p engine.Position, moves int) bool {
	a.Looked++
	switch {
	case a.reached(p):
		return true
	case moves == 0 || a.hopeless(p, moves):
		return false
	}
	var buffer [engine.MaxMoves]engine.Move
	legal := p.AppendMoves(buffer[:0])
	if p.Turn() == a.side {
		return slices.ContainsFunc(legal, func(m engine.Move) bool { return a.Within(p.After(m), moves-1) })
	}
	// A defender with no move has won, or the goal would have been reached.
	return len(legal) > 0 && !slices.ContainsFunc(legal, func(m engine.Move) bool { return !a.Within(p.After(m), moves) })
}

// hopeless spares most of the search, which is its last move.
func (a *Attack) hopeless(p engine.Position, moves int) bool {
	attacking := p.Turn() == a.side
	if a.side == engine.Bakri {
		// A goat fills one point.
		return attacking && moves == 1 && tigersRoom(p).Len() > 1
	}
	spare := moves - (a.captures - p.Captured())
	return spare < 0 || spare == 0 && attacking && p.Threatened() == 0
}

// tigersRoom are the points that a tiger can step to.
func tigersRoom(p engine.Position) (room engine.Set) {
	for tiger := range p.Tigers().All() {
		room |= tiger.Neighbours()
	}
	return room & p.Empty()
}

// Length is the fewest moves that the attack needs, or 0 if that is more than most.
func (a *Attack) Length(p engine.Position, most int) int {
	for moves := 1; moves <= most; moves++ {
		if a.Within(p, moves) {
			return moves
		}
	}
	return 0
}

// onward is a move of the attacker's that reaches the goal in so many.
func (a *Attack) onward(p engine.Position, moves int) (engine.Move, bool) {
	return likeliest(p, func(after engine.Position) bool { return a.Within(after, moves-1) })
}

// escape is a move of the defender's after which so many are not enough.
func (a *Attack) escape(p engine.Position, moves int) (engine.Move, bool) {
	return likeliest(p, func(after engine.Position) bool { return !a.Within(after, moves) })
}

// likeliest is the best-looking of the moves that will do, so that what is shown is what a person might play.
func likeliest(p engine.Position, willDo func(after engine.Position) bool) (engine.Move, bool) {
	moves := p.Moves()
	slices.SortStableFunc(moves, func(a, b engine.Move) int { return looks(p.After(b), p.Turn()) - looks(p.After(a), p.Turn()) })
	for _, move := range moves {
		if willDo(p.After(move)) {
			return move, true
		}
	}
	return engine.Move{}, false
}

func looks(p engine.Position, to engine.Side) int {
	if _, won := p.Winner(); won {
		return 1 << 20
	}
	forBagh := 100*p.Captured() + 30*p.Threatened().Len() + tigersRoom(p).Len()
	if to == engine.Bakri {
		return -forBagh
	}
	return forBagh
}
