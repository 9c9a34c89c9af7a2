package web

import (
	"errors"
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/view/refusal"
)

// problem is a refusal as it is sent. A handler with codes of its own returns one as its error.
type problem struct {
	status  int
	Code    string `json:"code"`
	Message string `json:"message"`
}

func (p problem) Error() string { return p.Message }

func problemOf(err error) problem {
	if own, ok := errors.AsType[problem](err); ok {
		return own
	}
	if illegal, ok := errors.AsType[engine.Refusal](err); ok {
		return problem{http.StatusUnprocessableEntity, string(illegal), illegal.Error()}
	}
	code, known := errors.AsType[refusal.Code](err)
	if known && code.Status() < http.StatusInternalServerError {
		return problem{code.Status(), string(code), err.Error()}
	}
	// The detail of anything else is for the log, not for whoever asked.
	switch {
	case errors.Is(err, echo.ErrNotFound):
		code = refusal.NotFound
	case errors.Is(err, echo.ErrMethodNotAllowed):
		code = refusal.BadMethod
	case !known:
		code = refusal.Internal
	}
	return problem{code.Status(), string(code), code.Error()}
}

func (s *Server) refuse(err error, c echo.Context) {
	if c.Response().Committed {
		return
	}
	if page, ok := meantPage(c.Request()); ok && errors.Is(err, echo.ErrNotFound) {
		_ = c.Redirect(http.StatusFound, page) // The asker may have gone.
		return
	}
	p := problemOf(err)
	if p.status == http.StatusInternalServerError {
		s.log.Error("a request failed", "route", c.Path(), "problem", err)
	}
	if p.status == http.StatusTooManyRequests {
		c.Response().Header().Set("Retry-After", "1")
	}
	_ = c.JSON(p.status, map[string]problem{"error": p}) // The asker may have gone.
}
