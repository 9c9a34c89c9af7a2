package compose

import (
	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/puzzle"
	"github.com/mandlibox/mandlibox/internal/view"
)

// fewestChoices keeps a puzzle from being solved by guessing.
const fewestChoices = 4

// draft makes a puzzle of a position, if it has one right move and its like is still wanted.
func (c *composer) draft(p engine.Position, goal view.Goal) (d draft, ok bool) {
	d.kind = kind{p.Turn(), goal, p.InHand() > 0}
	wanted := c.wanted[d.kind]
	if len(wanted) == 0 || len(p.AppendMoves(nil)) < fewestChoices || c.taken[Shape(p)] {
		return d, false
	}
	switch value := c.value(p, p.Turn()); {
	case goal == view.GoalWin && value > 0:
		d.Key, d.length = attack(puzzle.ToWin(p.Turn()), p, len(wanted))
		d.Moves = d.length
	// The fifth goat would be a win, and a goat in a lost game is not worth teaching.
	case goal == view.GoalCapture && value >= 0 && p.Captured() < engine.CapturesToWin-1:
		d.Key, d.length = attack(puzzle.ToCapture(p), p, len(wanted))
		d.Moves = d.length
	case goal == view.GoalHold && value == 0:
		d.Key, d.length = c.hold(p, len(wanted))
		d.Moves = 1
	}
	d.Position, d.Goal = p, goal
	return d, d.length > 0 && wanted[d.length-1] > 0
}

// attack gives the quickest attack's first move and its length, which is 0 unless exactly one move will do.
func attack(a *puzzle.Attack, p engine.Position, most int) (key engine.Move, length int) {
	for length = 1; !a.Within(p, length); length++ {
		// Each move more is some fifteen times the work, and an answer takes several searches.
		if length == most || a.Looked > puzzle.MostLooked/50 {
			return key, 0
		}
	}
	key, only := onlyMove(p, func(after engine.Position) bool { return a.Within(after, length-1) })
	if !only {
		return key, 0
	}
	return key, length
}

// hold gives the one move that keeps the draw, and the longest that any other puts off its punishment. That
// is 0 unless the box can show a punishment for each, and the right move is seen to escape it.
func (c *composer) hold(p engine.Position, most int) (key engine.Move, length int) {
	key, only := onlyMove(p, func(after engine.Position) bool { return c.value(after, p.Turn()) == 0 })
	if !only {
		return key, 0
	}
	threat := puzzle.Against(p)
	for _, move := range p.Moves() {
		if move == key {
			continue
		}
		punished := threat.Length(p.After(move), most)
		if punished == 0 {
			return key, 0
		}
		length = max(length, punished)
	}
	if threat.Within(p.After(key), min(length+1, puzzle.LongestPunishment)) {
		return key, 0
	}
	return key, length
}

func onlyMove(p engine.Position, willDo func(after engine.Position) bool) (found engine.Move, only bool) {
	for _, move := range p.Moves() {
		if willDo(p.After(move)) {
			if only {
				return found, false
			}
			found, only = move, true
		}
	}
	return found, only
}
