package puzzle

import (
	"fmt"
	"slices"

	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/view"
	"github.com/mandlibox/mandlibox/internal/view/refusal"
)

const (
	// LongestPunishment is the most moves in which a wrong move in a hold loses a goat, or the game.
	LongestPunishment = 4
	// MostLooked bounds the positions searched for any one answer. The composer drops a puzzle that could need more.
	MostLooked = 50_000
)

// Attempt is a puzzle on the way to being solved, with the solver to move.
type Attempt struct {
	puzzle Puzzle
	// Position is where it stands, and Left how many moves the solver still has.
	Position engine.Position
	Left     int
}

// Judgement is the box's answer to a move.
type Judgement struct {
	Verdict view.PuzzleVerdict
	// Line is the move, and then the defence or the punishment.
	Line []engine.Move
	// Next is the attempt after the defence, if the verdict is view.PuzzleRight.
	Next Attempt
	// Looked counts the positions searched.
	Looked int
}

// Begin starts an attempt.
func (p Puzzle) Begin() Attempt { return Attempt{p, p.Position, p.Moves} }

// After is the attempt after some of the solver's moves, each with the box's defence. They must all be
// right, so the box never searches a position that is not a puzzle's.
func (p Puzzle) After(moves []engine.Move) (Attempt, error) {
	attempt := p.Begin()
	for _, move := range moves {
		judged, err := attempt.Try(move)
		if err != nil {
			return attempt, err
		}
		if judged.Verdict != view.PuzzleRight {
			return attempt, fmt.Errorf("%w: the attempt ended with %v", refusal.BadMove, move)
		}
		attempt = judged.Next
	}
	return attempt, nil
}

// Try judges a move. An illegal one is an engine.Refusal.
func (a Attempt) Try(move engine.Move) (judged Judgement, err error) {
	after, err := a.Position.Play(move)
	if err != nil {
		return judged, err
	}
	attack := a.attack()
	switch {
	case a.puzzle.Goal != view.GoalHold:
		judged = a.defend(attack, after)
	case move == a.puzzle.Key:
		judged.Verdict = view.PuzzleSolved
	default:
		judged = punish(attack, after)
	}
	judged.Line, judged.Looked = slices.Insert(judged.Line, 0, move), attack.Looked
	return judged, nil
}

func (a Attempt) attack() *Attack {
	switch start := a.puzzle.Position; a.puzzle.Goal {
	case view.GoalCapture:
		return ToCapture(start)
	case view.GoalHold:
		return Against(start)
	default:
		return ToWin(start.Turn())
	}
}

// defend answers the solver's attack with the defence that lasts longest.
func (a Attempt) defend(attack *Attack, p engine.Position) Judgement {
	left := a.Left - 1
	if attack.reached(p) {
		return Judgement{Verdict: view.PuzzleSolved}
	}
	if attack.Within(p, left) {
		// There is such a move, or the puzzle would have had a quicker solution.
		defence, _ := attack.escape(p, left-1)
		return Judgement{Verdict: view.PuzzleRight, Line: []engine.Move{defence}, Next: Attempt{a.puzzle, p.After(defence), left}}
	}
	if defence, found := attack.escape(p, left+1); found {
		return failure(p, view.PuzzleDefended, defence)
	}
	defence, _ := attack.escape(p, left)
	return failure(p, view.PuzzleSlow, defence)
}

// punish plays out the quickest attack, against the longest defence.
func punish(attack *Attack, start engine.Position) Judgement {
	var line []engine.Move
	p := start
	for left := attack.Length(p, LongestPunishment); left > 0; left-- {
		move, _ := attack.onward(p, left)
		if line, p = append(line, move), p.After(move); left > 1 {
			move, _ = attack.escape(p, left-2)
			line, p = append(line, move), p.After(move)
		}
	}
	return failure(start, view.PuzzleDefended, line...)
}

// failure names the worst that a line does to the solver.
func failure(p engine.Position, otherwise view.PuzzleVerdict, line ...engine.Move) Judgement {
	end, verdict := p, otherwise
	for _, move := range line {
		end = end.After(move)
	}
	if _, lost := end.Winner(); lost {
		verdict = view.PuzzleLosesGame
	} else if p.Turn() == engine.Bagh && end.Captured() > p.Captured() {
		verdict = view.PuzzleLosesGoat
	}
	return Judgement{Verdict: verdict, Line: line}
}

// Clue is the piece to move or, while goats are being placed, three points of which one is right.
func (a Attempt) Clue() []engine.Point {
	right := a.puzzle.Key
	if a.Left < a.puzzle.Moves {
		right, _ = a.attack().onward(a.Position, a.Left)
	}
	if right.Kind() != engine.KindPlace {
		return []engine.Point{right.From()}
	}
	empty := slices.Collect(a.Position.Empty().All())
	at, apart := slices.Index(empty, right.To()), max(1, len(empty)/3)
	clue := []engine.Point{empty[at], empty[(at+apart)%len(empty)], empty[(at+2*apart)%len(empty)]}
	slices.Sort(clue)
	return slices.Compact(clue)
}

// Steps shows a judgement's line on the board.
func (a Attempt) Steps(line []engine.Move) (steps []view.PuzzleStep) {
	p := a.Position
	for _, move := range line {
		p = p.After(move)
		steps = append(steps, view.PuzzleStep{Move: move, Board: view.DiagramOf(p)})
	}
	return steps
}
