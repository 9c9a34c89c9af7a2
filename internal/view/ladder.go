package view

import (
	"slices"

	"github.com/mandlibox/mandlibox/engine"
)

// Levels lists the rungs of the ladder: the computer's levels, weakest first.
func Levels() []string {
	return []string{"gentle", "hasty", "shy", "middle", "bold", "patient", "sly", "ustaad"}
}

// Stars has, for each side, the levels that someone has beaten as that side with no help.
type Stars struct {
	Bagh  []string `json:"bagh,omitempty"`
	Bakri []string `json:"bakri,omitempty"`
}

// Has reports whether there is a star for beating a level as a side.
func (s Stars) Has(level string, side engine.Side) bool {
	return slices.Contains(*(*BySide[[]string])(&s).Of(side), level)
}

// With gives these stars and one more.
func (s Stars) With(level string, side engine.Side) Stars {
	if side == engine.Bagh {
		return s.Union(Stars{Bagh: []string{level}})
	}
	return s.Union(Stars{Bakri: []string{level}})
}

// Union gives the stars of both, in the ladder's order. It changes neither.
func (s Stars) Union(other Stars) (both Stars) {
	for _, level := range Levels() {
		if s.Has(level, engine.Bagh) || other.Has(level, engine.Bagh) {
			both.Bagh = append(both.Bagh, level)
		}
		if s.Has(level, engine.Bakri) || other.Has(level, engine.Bakri) {
			both.Bakri = append(both.Bakri, level)
		}
	}
	return both
}

// Rank is the highest rung with a star, from 1, or 0 if there is none.
func (s Stars) Rank() int {
	for i, level := range slices.Backward(Levels()) {
		if s.Has(level, engine.Bagh) || s.Has(level, engine.Bakri) {
			return i + 1
		}
	}
	return 0
}
