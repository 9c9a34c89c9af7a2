package view

import "github.com/mandlibox/mandlibox/engine"

// Diagram is a position with all that the rules say about it, so that a client
// needs no rules of its own.
type Diagram struct {
	Position engine.Position `json:"position"`
	Turn     string          `json:"turn"`
	// Legal is sorted, and empty once the game is over.
	Legal []engine.Move `json:"legal"`
	// Trapped are the tigers with no move; Threatened are the goats open to a jump.
	Trapped    []string `json:"trapped"`
	Threatened []string `json:"threatened"`
	// Winner is the side that has won on the board, if one has.
	Winner string `json:"winner,omitempty"`
}

// DiagramOf describes a position.
func DiagramOf(p engine.Position) Diagram {
	diagram := Diagram{
		Position:   p,
		Turn:       p.Turn().String(),
		Legal:      p.Moves(),
		Trapped:    pointNames(p.Trapped()),
		Threatened: pointNames(p.Threatened()),
	}
	if winner, won := p.Winner(); won {
		diagram.Winner = winner.String()
	}
	return diagram
}

func pointNames(points engine.Set) []string {
	names := make([]string, 0, points.Len())
	for point := range points.All() {
		names = append(names, point.String())
	}
	return names
}
