package engine

import (
	"errors"
	"fmt"
)

// Position is the board, the side to move and the goat counts. Two positions
// are == when they are the same for the repetition rule. Get one from [Start],
// [ParsePosition] or [NewPosition]; the zero value is not a position.
type Position struct {
	tigers, goats Set
	turn          Side
	inHand        uint8
	captured      uint8
}

// Start is the position that every game begins from.
func Start() Position { return Position{tigers: corners, turn: Bakri, inHand: Goats} }

// NewPosition builds a position, checking that every piece is accounted for.
func NewPosition(tigers, goats Set, turn Side, inHand, captured int) (Position, error) {
	switch {
	case (tigers|goats)&^wholeBoard != 0:
		return Position{}, errors.New("a piece is off the board")
	case tigers&goats != 0:
		return Position{}, fmt.Errorf("a tiger and a goat share %v", (tigers & goats).first())
	case turn != Bakri && turn != Bagh:
		return Position{}, errors.New("neither side is to move")
	case tigers.Len() != Tigers:
		return Position{}, fmt.Errorf("there are %d tigers, not %d", tigers.Len(), Tigers)
	case captured < 0 || captured > CapturesToWin:
		return Position{}, fmt.Errorf("goats captured must be 0 to %d, not %d", CapturesToWin, captured)
	case inHand < 0 || inHand != Goats-goats.Len()-captured:
		return Position{}, fmt.Errorf("%d goats on the board, %d in hand and %d captured do not make %d",
			goats.Len(), inHand, captured, Goats)
	}
	return Position{tigers, goats, turn, uint8(inHand), uint8(captured)}, nil
}

// Tigers are the points with a tiger on them.
func (p Position) Tigers() Set { return p.tigers }

// Goats are the points with a goat on them.
func (p Position) Goats() Set { return p.goats }

// Empty are the points with nothing on them.
func (p Position) Empty() Set { return wholeBoard &^ (p.tigers | p.goats) }

// Turn is the side to move.
func (p Position) Turn() Side { return p.turn }

// InHand is the number of goats still to be placed.
func (p Position) InHand() int { return int(p.inHand) }

// Captured is the number of goats that Bagh has taken.
func (p Position) Captured() int { return int(p.captured) }

// Winner reports the side that has won, if one has. Draws depend on history: see [Game].
func (p Position) Winner() (Side, bool) {
	switch {
	case p.captured >= CapturesToWin:
		return Bagh, true
	case p.turn == Bagh && p.reach(p.tigers) == 0:
		return Bakri, true
	}
	return 0, false
}

// Trapped are the tigers that can neither step nor jump, whoever is to move.
func (p Position) Trapped() Set {
	var trapped Set
	for tiger := range p.tigers.All() {
		if p.reach(tiger.set()) == 0 {
			trapped |= tiger.set()
		}
	}
	return trapped
}

// Threatened are the goats that a tiger could jump if Bagh were to move.
func (p Position) Threatened() Set {
	var threatened Set
	for tiger := range p.tigers.All() {
		for landing := range p.landings(tiger.set()).All() {
			threatened |= Jump(tiger, landing).midpoint().set()
		}
	}
	return threatened
}

// landings are the points that these tigers can jump to.
func (p Position) landings(tigers Set) Set { return beyond(tigers, p.goats) & p.Empty() }

// reach are the points that these tigers can step or jump to.
func (p Position) reach(tigers Set) Set { return neighbours(tigers)&p.Empty() | p.landings(tigers) }

// Play returns the position after m, or a [Refusal] and the position unchanged.
func (p Position) Play(m Move) (Position, error) {
	if err := p.Check(m); err != nil {
		return p, err
	}
	return p.After(m), nil
}

// After is [Position.Play] without the check, for moves that the position
// itself generated. Any other move gives a meaningless position.
func (p Position) After(m Move) Position {
	path := m.from.set() | m.to.set()
	switch {
	case m.kind == KindPlace:
		p.goats |= path
		p.inHand--
	case m.kind == KindJump:
		p.tigers ^= path
		p.goats &^= m.midpoint().set()
		p.captured++
	case m.kind == KindStep && p.turn == Bagh:
		p.tigers ^= path
	case m.kind == KindStep:
		p.goats ^= path
	}
	p.turn = p.turn.Other()
	return p
}
