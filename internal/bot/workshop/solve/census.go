package solve

import (
	"iter"

	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/bot/board"
)

// Distinct yields the positions with all goats placed, once each up to symmetry.
func Distinct(captured int, turn engine.Side) iter.Seq[board.Position] {
	return func(yield func(board.Position) bool) {
		for class := range board.Class(board.Classes) {
			tigers := class.Tigers()
			_, orientations := board.Classify(tigers)
			for _, empty := range board.Subsets(board.Whole&^tigers, captured+1) {
				if lowestImage(empty, orientations) &&
					!yield(board.Position{Tigers: tigers, Goats: board.Whole &^ (tigers | empty), Turn: turn}) {
					return
				}
			}
		}
	}
}

func lowestImage(set engine.Set, orientations board.Orientations) bool {
	for rest := orientations &^ 1; rest != 0; rest &= rest - 1 {
		if rest.First().Set(set) < set {
			return false
		}
	}
	return true
}
