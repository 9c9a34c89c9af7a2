package box

import (
	"context"
	"errors"
	"fmt"

	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/party/people"
	"github.com/mandlibox/mandlibox/internal/puzzle"
	"github.com/mandlibox/mandlibox/internal/view"
	"github.com/mandlibox/mandlibox/internal/view/refusal"
)

// Solver is a person at the puzzles. The box keeps no attempt: each call brings all of the solver's moves.
type Solver struct {
	box *Box
	id  string
}

// Solver is a phone's person, or else a guest of theirs in this room.
func (r *Room) Solver(phone, guest string) (Solver, error) {
	room := r.latest().Among(r.box.people.Load())
	id, err := room.Solver(phone, guest)
	return Solver{r.box, id}, err
}

// Puzzles is how they stand.
func (s Solver) Puzzles() view.Puzzles { return s.box.people.Load().Puzzles(s.id, s.box.today(true)) }

// Try judges the last of their moves, and notes a miss or a solution.
func (s Solver) Try(ctx context.Context, p puzzle.Puzzle, moves []engine.Move) (answer view.PuzzleAnswer, err error) {
	if len(moves) == 0 {
		return answer, fmt.Errorf(`%w: "moves" needs at least one`, refusal.BadRequest)
	}
	err = s.search(ctx, p, moves[:len(moves)-1], func(attempt puzzle.Attempt) error {
		judged, err := attempt.Try(moves[len(moves)-1])
		answer.Verdict, answer.Line = judged.Verdict, attempt.Steps(judged.Line)
		return err
	})
	s.box.markUsed()
	switch {
	case err != nil, answer.Verdict == view.PuzzleRight:
	case answer.Verdict == view.PuzzleSolved:
		day := s.box.today(true)
		err = s.box.changePeople(ctx, func(everyone *people.Directory) (*people.Directory, error) {
			return everyone.SolvePuzzle(s.id, p.Number, day), nil
		})
	default:
		err = s.note(ctx, p, puzzle.Progress.Miss)
	}
	answer.Puzzles = s.Puzzles()
	return answer, err
}

// Clue points toward the next move after these. It counts as a miss.
func (s Solver) Clue(ctx context.Context, p puzzle.Puzzle, moves []engine.Move) (clue view.PuzzleClue, err error) {
	err = s.search(ctx, p, moves, func(attempt puzzle.Attempt) error {
		clue.Points = attempt.Clue()
		return nil
	})
	if err == nil {
		err = s.note(ctx, p, puzzle.Progress.Miss)
	}
	clue.Puzzles = s.Puzzles()
	return clue, err
}

// Skip has the box set them another puzzle in place of this one.
func (s Solver) Skip(ctx context.Context, p puzzle.Puzzle) (view.Puzzles, error) {
	err := s.note(ctx, p, puzzle.Progress.Skip)
	return s.Puzzles(), err
}

func (s Solver) note(ctx context.Context, p puzzle.Puzzle, what func(puzzle.Progress, int) puzzle.Progress) error {
	return s.box.changePeople(ctx, func(everyone *people.Directory) (*people.Directory, error) {
		return everyone.ChangePuzzles(s.id, func(progress puzzle.Progress) puzzle.Progress { return what(progress, p.Number) }), nil
	})
}

// search has solvers take turns, so that all of them together use at most one core.
func (s Solver) search(ctx context.Context, p puzzle.Puzzle, moves []engine.Move, use func(puzzle.Attempt) error) error {
	select {
	case s.box.puzzleTurn <- struct{}{}:
		defer func() { <-s.box.puzzleTurn }()
	case <-ctx.Done():
		return errors.Join(refusal.Unavailable, ctx.Err())
	}
	attempt, err := p.After(moves)
	if err != nil {
		return err
	}
	return use(attempt)
}
