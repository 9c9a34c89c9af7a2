package web

import (
	"fmt"
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/view"
	"github.com/mandlibox/mandlibox/internal/view/refusal"
)

// position answers what the rules say, and keeps no state. It never searches.
func position(c echo.Context) error {
	query, p := c.QueryParams(), engine.Start()
	if query.Has("position") {
		if err := p.UnmarshalText([]byte(query.Get("position"))); err != nil {
			return fmt.Errorf("%w: %w", refusal.BadPosition, err)
		}
	}
	if query.Has("piece") {
		at, err := engine.ParsePoint(query.Get("piece"))
		if err != nil {
			return fmt.Errorf("%w: %w", refusal.BadMove, err)
		}
		if err := p.CheckPiece(at); err != nil {
			return err
		}
	}
	if query.Has("move") {
		move, err := engine.ParseMove(query.Get("move"))
		if err != nil {
			return fmt.Errorf("%w: %w", refusal.BadMove, err)
		}
		if p, err = p.Play(move); err != nil {
			return err
		}
	}
	return c.JSON(http.StatusOK, view.DiagramOf(p))
}
