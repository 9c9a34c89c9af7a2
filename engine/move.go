package engine

import "fmt"

// Kind tells the four sorts of move apart.
type Kind uint8

// The kinds of move.
const (
	KindPass Kind = iota
	KindPlace
	KindStep
	KindJump
)

// Move is a comparable value that names a move, legal or not. The zero Move is a pass.
type Move struct {
	kind     Kind
	from, to Point
}

// Pass is the move of a Bakri that has no step.
func Pass() Move { return Move{} }

// Place puts a goat from the hand on a point.
func Place(at Point) Move { return Move{KindPlace, at, at} }

// Step moves a piece to a neighbouring point.
func Step(from, to Point) Move { return Move{KindStep, from, to} }

// Jump takes a tiger over a goat.
func Jump(from, to Point) Move { return Move{KindJump, from, to} }

// Kind is the sort of move.
func (m Move) Kind() Kind { return m.kind }

// From is where a step or jump starts. For a placement it equals To, and
// for a pass neither means anything.
func (m Move) From() Point { return m.from }

// To is where the piece ends up.
func (m Move) To() Point { return m.to }

// Captured is the point that a jump goes over.
func (m Move) Captured() (Point, bool) {
	if m.kind != KindJump {
		return 0, false
	}
	return m.midpoint(), true
}

func (m Move) midpoint() Point { return (m.from + m.to) / 2 }

// sortKey orders the moves of one position as their notation does, without writing it.
func (m Move) sortKey() int {
	return m.from.Column()<<12 | m.from.Row()<<9 | int(m.kind)<<6 | m.to.Column()<<3 | m.to.Row()
}

// ParseMove reads "c3", "a1-b2", "a1xc3" or "pass". It checks the spelling
// alone; [Position.Check] knows whether the move is legal.
func ParseMove(text string) (Move, error) {
	if text == "pass" {
		return Pass(), nil
	}
	if at, err := ParsePoint(text); err == nil {
		return Place(at), nil
	}
	if len(text) == len("a1-b2") {
		from, fromErr := ParsePoint(text[:2])
		to, toErr := ParsePoint(text[3:])
		switch {
		case fromErr != nil || toErr != nil:
		case text[2] == '-':
			return Step(from, to), nil
		case text[2] == 'x':
			return Jump(from, to), nil
		}
	}
	return Move{}, fmt.Errorf("%.20q is not a move: moves look like c3, a1-b2, a1xc3 or pass", text)
}

// String writes the move as [ParseMove] reads it.
func (m Move) String() string {
	switch m.kind {
	case KindPlace:
		return m.to.String()
	case KindStep:
		return m.from.String() + "-" + m.to.String()
	case KindJump:
		return m.from.String() + "x" + m.to.String()
	default:
		return "pass"
	}
}

// MarshalText writes the move as [Move.String] does.
func (m Move) MarshalText() ([]byte, error) { return []byte(m.String()), nil }

// UnmarshalText reads the move as [ParseMove] does.
func (m *Move) UnmarshalText(text []byte) error { return unmarshal(m, text, ParseMove) }
