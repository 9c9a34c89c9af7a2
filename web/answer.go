package web

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/mandlibox/mandlibox/internal/box"
)

// asJSON makes a room's route of what finds its answer.
func asJSON[Answer any](find func(echo.Context, *box.Room) (Answer, error)) func(echo.Context, *box.Room) error {
	return func(c echo.Context, r *box.Room) error {
		answer, err := find(c, r)
		if err != nil {
			return err
		}
		return c.JSON(http.StatusOK, answer)
	}
}

// attachment answers with a file to save. Its name must be plain ASCII, with no quotes.
func attachment(c echo.Context, name, contentType string, file []byte) error {
	c.Response().Header().Set("Content-Disposition", `attachment; filename="`+name+`"`)
	return c.Blob(http.StatusOK, contentType, file)
}
