// Package compose finds the puzzles in played games, with the exact solution. It runs at development time only.
package compose

import (
	"cmp"
	"errors"
	"log/slog"
	"math/rand/v2"
	"slices"

	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/bot/board"
	"github.com/mandlibox/mandlibox/internal/bot/workshop/fit"
	"github.com/mandlibox/mandlibox/internal/puzzle"
	"github.com/mandlibox/mandlibox/internal/view"
)

// mostGames ends the wait for the rarest holds, which do not fill their quotas.
const mostGames = 8000

// kind is what the collection is balanced by.
type kind struct {
	side    engine.Side
	goal    view.Goal
	placing bool
}

// quotas says how many puzzles at most are wanted of each kind, by the length of their attack from 1.
func quotas() map[kind][]int {
	wanted := map[kind][]int{}
	for _, placing := range []bool{true, false} {
		wanted[kind{engine.Bagh, view.GoalWin, placing}] = []int{15, 45, 55, 45}
		wanted[kind{engine.Bakri, view.GoalWin, placing}] = []int{15, 45, 55, 45}
		wanted[kind{engine.Bagh, view.GoalCapture, placing}] = []int{10, 50, 50, 40}
		wanted[kind{engine.Bakri, view.GoalHold, placing}] = []int{45, 45, 35, 20}
		wanted[kind{engine.Bagh, view.GoalHold, placing}] = []int{10, 20, 20, 20}
	}
	return wanted
}

// draft is a puzzle that has no number or grade yet.
type draft struct {
	puzzle.Puzzle
	kind kind
	// length is that of the solver's attack or, in a hold, of the slowest punishment.
	length     int
	difficulty int
}

type composer struct {
	exact  fit.Oracle
	random *rand.Rand
	wanted map[kind][]int
	// taken has the positions on each puzzle's way to its goal, so that none is the tail of another.
	taken map[uint64]bool
}

// Puzzles returns the file puzzles.txt. It is the same every time.
func Puzzles(exact fit.Oracle) (file []byte) {
	c := composer{exact, rand.New(rand.NewPCG(0, 0)), quotas(), map[uint64]bool{}}
	var drafts []draft
	for games := 0; len(c.wanted) > 0 && games < mostGames; games++ {
		if games%1000 == 0 {
			slog.Info("composing", "games", games, "puzzles", len(drafts))
		}
		if found, ok := c.oneFrom(c.game()); ok {
			drafts = append(drafts, found)
		}
	}
	for _, d := range graded(drafts) {
		file = append(file, d.Line()...)
	}
	return file
}

// oneFrom takes at most one puzzle from a game, since its positions are much alike.
func (c *composer) oneFrom(positions []engine.Position) (draft, bool) {
	c.random.Shuffle(len(positions), func(i, j int) { positions[i], positions[j] = positions[j], positions[i] })
	for _, p := range positions {
		for _, goal := range []view.Goal{view.GoalWin, view.GoalHold, view.GoalCapture} {
			if d, ok := c.draft(p, goal); ok && c.accept(d) {
				d.difficulty = c.difficulty(d)
				return d, true
			}
		}
	}
	return draft{}, false
}

func (c *composer) accept(d draft) bool {
	var reached []uint64
	err := Walk(d.Puzzle, func(attempt puzzle.Attempt, judged puzzle.Judgement) error {
		reached = append(reached, Shape(attempt.Position))
		return c.check(d, attempt, judged)
	})
	if err != nil || slices.ContainsFunc(reached, func(shape uint64) bool { return c.taken[shape] }) {
		return false
	}
	for _, shape := range reached {
		c.taken[shape] = true
	}
	left := c.wanted[d.kind]
	left[d.length-1]--
	// What is no longer wanted need not be searched for.
	for len(left) > 0 && left[len(left)-1] == 0 {
		left = left[:len(left)-1]
	}
	if c.wanted[d.kind] = left; len(left) == 0 {
		delete(c.wanted, d.kind)
	}
	return true
}

// check holds one of the box's answers to the exact solution.
func (c *composer) check(d draft, attempt puzzle.Attempt, judged puzzle.Judgement) error {
	side := d.Position.Turn()
	switch {
	case judged.Looked > puzzle.MostLooked:
		return errors.New("too much work for a Pi")
	case judged.Line[0].Kind() == engine.KindPass:
		return errors.New("the solver has nothing to tap")
	case judged.Verdict == view.PuzzleRight || judged.Verdict == view.PuzzleSolved:
		if c.value(attempt.Position.After(judged.Line[0]), side) < c.value(d.Position, side) {
			return errors.New("a move that is called right is a mistake")
		}
	case d.Goal == view.GoalHold:
		for _, step := range attempt.Steps(judged.Line) {
			if c.value(step.Board.Position, side) >= 0 {
				return errors.New("the punishment lets the solver off")
			}
		}
	}
	return nil
}

// value is 1, 0 or -1 as the side wins, draws or loses with best play.
func (c *composer) value(p engine.Position, side engine.Side) int {
	if winner, won := p.Winner(); won {
		return board.BaghWins.For(winner) * board.BaghWins.For(side)
	}
	return c.exact(board.From(p)).For(side)
}

// Walk shows visit every move that a solver can try in a puzzle, with the box's answer.
func Walk(p puzzle.Puzzle, visit func(puzzle.Attempt, puzzle.Judgement) error) error {
	for open := []puzzle.Attempt{p.Begin()}; len(open) > 0; open = open[1:] {
		for _, move := range open[0].Position.Moves() {
			judged, err := open[0].Try(move)
			if err = cmp.Or(err, visit(open[0], judged)); err != nil {
				return err
			}
			if judged.Verdict == view.PuzzleRight {
				open = append(open, judged.Next)
			}
		}
	}
	return nil
}

// Shape is the same for boards that a symmetry takes to each other, whoever is to move and whatever is in hand.
func Shape(p engine.Position) uint64 {
	lowest := ^uint64(0)
	for s := range board.Symmetry(board.Symmetries) {
		lowest = min(lowest, board.Position{Tigers: s.Set(p.Tigers()), Goats: s.Set(p.Goats())}.Key())
	}
	return lowest
}
