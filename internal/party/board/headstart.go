package board

import (
	"fmt"

	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/view"
	"github.com/mandlibox/mandlibox/internal/view/refusal"
)

// HeadStart is an advantage that one side began with.
type HeadStart struct {
	Side  string `json:"side"`
	Steps int    `json:"steps"`
}

// HeadStartPosition is where a game begins with from 1 to view.MaxHeadStart steps given to a side.
// Bagh has goats counted as caught. Bakri has the rim full of goats, the centre, and one more goat for
// each step: with the rim alone a modelled child, who gives goats away, scores only 3%.
func HeadStartPosition(side engine.Side, steps int) engine.Position {
	positions := view.BySide[[view.MaxHeadStart]string]{
		Bagh: [...]string{
			"T...T/...../...../...../T...T g 19 1",
			"T...T/...../...../...../T...T g 18 2",
			"T...T/...../...../...../T...T g 17 3",
		},
		Bakri: [...]string{
			"TGGGT/G...G/G.G.G/G..GG/TGGGT g 6 0",
			"TGGGT/G...G/G.G.G/GG.GG/TGGGT g 5 0",
			"TGGGT/G...G/G.GGG/G.GGG/TGGGT g 4 0",
		},
	}
	position, err := engine.ParsePosition(positions.Of(side)[steps-1])
	if err != nil {
		panic(err)
	}
	return position
}

// CheckSteps refuses a head start that there is not. No steps is none.
func CheckSteps(steps int) error {
	if steps < 0 || steps > view.MaxHeadStart {
		return fmt.Errorf(`%w: "steps" is from 0 to %d`, refusal.BadRequest, view.MaxHeadStart)
	}
	return nil
}

// GiveHeadStart sets up a game that has no moves yet.
func (g *Game) GiveHeadStart(to engine.Side, steps int) error {
	if err := CheckSteps(steps); err != nil || steps == 0 {
		return err
	}
	g.Moves, g.HeadStart = History{engine.GameFrom(HeadStartPosition(to, steps))}, HeadStart{to.String(), steps}
	return nil
}

// Captures counts the goats that have really been caught.
func (g *Game) Captures() int { return g.Moves.Position().Captured() - g.Moves.Start().Captured() }

// View is nil for no head start.
func (h HeadStart) View(moves History) *view.HeadStart {
	if h.Steps == 0 {
		return nil
	}
	return &view.HeadStart{Side: h.Side, Steps: h.Steps, Position: moves.Start()}
}
