package bot

import (
	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/bot/board"
)

// habit is a liking for a move, in goats. It differs by less than one between
// any two, so that no habit throws away a goat that was seen to be in danger.
type habit func(pl *Player, move engine.Move, after board.Position) float64

func none(*Player, engine.Move, board.Position) float64 { return 0 }

// huddle keeps the tigers together, where they are easily shut in.
func huddle(_ *Player, _ engine.Move, after board.Position) float64 { return -tigerSteps(after) / 8 }

// company puts goats beside goats.
func company(_ *Player, move engine.Move, after board.Position) float64 {
	return float64(min((move.To().Neighbours()&after.Goats).Len(), 1)) / 8
}

// centre rushes to the middle of the board.
func centre(_ *Player, move engine.Move, _ board.Position) float64 { return -ring(move.To()) / 4 }

// rim stays at its edge.
func rim(_ *Player, move engine.Move, _ board.Position) float64 { return ring(move.To()) / 4 }

// threaten leaves a goat to be jumped, and two if it can.
func threaten(_ *Player, _ engine.Move, after board.Position) float64 {
	return float64(min(after.Landings().Len(), 2)) / 3
}

// crowd takes away the tigers' steps.
func crowd(_ *Player, _ engine.Move, after board.Position) float64 { return -tigerSteps(after) / 4 }

// spread gives each tiger room of its own.
func spread(_ *Player, _ engine.Move, after board.Position) float64 { return tigerSteps(after) / 8 }

// wall builds in one block, around points that no tiger can walk to.
func wall(_ *Player, move engine.Move, after board.Position) float64 {
	sheltered, beside := after.Empty()&^after.Range(), move.To().Neighbours()&after.Goats
	return float64(min(sheltered.Len(), 3))/6 + float64(min(beside.Len(), 2))/8
}

// trap plays for the mistake that a person is likely to answer with.
func trap(pl *Player, _ engine.Move, after board.Position) float64 { return pl.pressure(after, 1) / 2 }

func tigerSteps(p board.Position) float64 { return float64(p.Steps().Len()) }

// ring is 0 at the centre and 2 on the rim.
func ring(p engine.Point) float64 {
	const middle = engine.Width / 2
	return float64(max(p.Row()-middle, middle-p.Row(), p.Column()-middle, middle-p.Column()))
}
