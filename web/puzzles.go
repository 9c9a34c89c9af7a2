package web

import (
	"cmp"
	"context"
	"fmt"
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/box"
	"github.com/mandlibox/mandlibox/internal/puzzle"
	"github.com/mandlibox/mandlibox/internal/view"
	"github.com/mandlibox/mandlibox/internal/view/refusal"
)

// puzzleRoutes take no position, so they are no help in a game.
func (s *Server) puzzleRoutes(e *echo.Echo) {
	const own = "/api/rooms/:code/puzzles"
	e.GET("/api/puzzles/:number", numberedPuzzle)
	e.GET(own, s.inRoom(s.puzzles))
	e.POST(own+"/:number/try", solving(s, box.Solver.Try))
	e.POST(own+"/:number/clue", solving(s, box.Solver.Clue))
	e.POST(own+"/:number/skip", s.inRoom(asJSON(s.skipPuzzle)))
}

func numberedPuzzle(c echo.Context) error {
	p, err := puzzle.Numbered(routeNumber(c))
	if err != nil {
		return err
	}
	return c.JSON(http.StatusOK, p.Puzzle)
}

func (s *Server) solver(c echo.Context, r *box.Room) (box.Solver, error) {
	visitor := visitorOf(c.Request())
	solver, err := r.Solver(visitor.Phone, c.QueryParam("as"))
	if err == nil && !s.limits.puzzles.allow(visitor) {
		err = refusal.TooFast
	}
	return solver, err
}

func (s *Server) puzzles(c echo.Context, r *box.Room) error {
	solver, err := s.solver(c, r)
	if err != nil {
		return err
	}
	return c.JSON(http.StatusOK, solver.Puzzles())
}

func (s *Server) skipPuzzle(c echo.Context, r *box.Room) (view.Puzzles, error) {
	p, unknown := puzzle.Numbered(routeNumber(c))
	solver, refused := s.solver(c, r)
	if err := cmp.Or(unknown, refused); err != nil {
		return view.Puzzles{}, err
	}
	return solver.Skip(c.Request().Context(), p)
}

// solving is a route on which a solver acts on a puzzle, after their moves so far.
func solving[Answer any](s *Server, act func(box.Solver, context.Context, puzzle.Puzzle, []engine.Move) (Answer, error)) echo.HandlerFunc {
	return s.inRoom(func(c echo.Context, r *box.Room) error {
		p, unknown := puzzle.Numbered(routeNumber(c))
		moves, unreadable := readMoves(c)
		solver, refused := s.solver(c, r)
		if err := cmp.Or(unknown, unreadable, refused); err != nil {
			return err
		}
		answer, err := act(solver, c.Request().Context(), p, moves)
		if err != nil {
			return err
		}
		return c.JSON(http.StatusOK, answer)
	})
}

func readMoves(c echo.Context) (moves []engine.Move, err error) {
	var body struct {
		Moves []string `json:"moves"`
	}
	if err := readJSON(c, &body); err != nil {
		return nil, err
	}
	for _, text := range body.Moves {
		move, err := engine.ParseMove(text)
		if err != nil {
			return nil, fmt.Errorf("%w: %w", refusal.BadMove, err)
		}
		moves = append(moves, move)
	}
	return moves, nil
}
