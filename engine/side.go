package engine

import "fmt"

// Side is one of the two players.
type Side uint8

// Bakri, the goats, moves first. Bagh is the tigers.
const (
	Bakri Side = iota
	Bagh
)

// ParseSide reads "bagh" or "bakri".
func ParseSide(text string) (Side, error) {
	for _, side := range [...]Side{Bakri, Bagh} {
		if text == side.String() {
			return side, nil
		}
	}
	return 0, fmt.Errorf("%.20q is not a side: the sides are bagh and bakri", text)
}

// Other is the opposing side.
func (s Side) Other() Side { return s ^ 1 }

// String writes the side as [ParseSide] reads it.
func (s Side) String() string {
	if s == Bagh {
		return "bagh"
	}
	return "bakri"
}

// MarshalText writes the side as [Side.String] does.
func (s Side) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads the side as [ParseSide] does.
func (s *Side) UnmarshalText(text []byte) error { return unmarshal(s, text, ParseSide) }
