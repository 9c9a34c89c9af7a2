package web

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/mandlibox/mandlibox/internal/view/refusal"
)

// The owner's routes for a box with no terminal: its first set-up, its health and its USB stick.

func (a ownerAPI) setUp(c echo.Context) error {
	return a.admit(c, func(r ownerRequest) (string, error) { return a.owner.Gate.UnlockForSetUp(r.Code) })
}

func (a ownerAPI) choosePIN(c echo.Context) error {
	return a.admit(c, func(r ownerRequest) (string, error) { return a.owner.ChoosePIN(addressOf(c.Request()), r.PIN) })
}

func (a ownerAPI) doctor(c echo.Context) error {
	report, faults, err := a.owner.Examine(c.Request().Context())
	if err != nil {
		return err
	}
	return c.JSON(http.StatusOK, map[string]any{"report": report, "faults": faults})
}

func (a ownerAPI) log(c echo.Context) error {
	if a.owner.Journal == nil {
		return problem{http.StatusConflict, "no_log", "the box is not a system service here, so it logs to its terminal"}
	}
	log, err := a.owner.Journal(c.Request().Context())
	if err != nil {
		return err
	}
	return attachment(c, "mandlibox-log.txt", "text/plain; charset=utf-8", log)
}

func (a ownerAPI) stickBackups(c echo.Context) error {
	return c.JSON(http.StatusOK, map[string]any{"backups": a.owner.StickBackups()})
}

func (a ownerAPI) useStick(r ownerRequest) error {
	if r.On == nil {
		return refusal.BadRequest
	}
	return a.owner.UseStick(*r.On)
}
