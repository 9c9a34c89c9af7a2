package web

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/box"
	"github.com/mandlibox/mandlibox/internal/view"
	"github.com/mandlibox/mandlibox/internal/view/refusal"
)

func (s *Server) hint(c echo.Context, r *box.Room) error {
	var body struct {
		Game string `json:"game"`
		Ply  *int   `json:"ply"`
	}
	if err := readJSON(c, &body); err != nil {
		return err
	}
	visitor := visitorOf(c.Request())
	if !s.limits.thinking.allow(visitor) {
		return refusal.TooFast
	}
	move, err := r.Hint(c.Request().Context(), visitor.Phone, body.Game, body.Ply)
	if err != nil {
		return err
	}
	return c.JSON(http.StatusOK, map[string]engine.Move{"move": move})
}

func (s *Server) review(c echo.Context, r *box.Room) (view.Review, error) {
	visitor := visitorOf(c.Request())
	if !s.limits.thinking.allow(visitor) {
		return view.Review{}, refusal.TooFast
	}
	return r.Review(c.Request().Context(), visitor.Phone, routeNumber(c))
}
