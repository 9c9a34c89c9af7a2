package web

import (
	"errors"
	"fmt"
	"io"
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/mandlibox/mandlibox/internal/appliance/owner"
	"github.com/mandlibox/mandlibox/internal/view/refusal"
)

func (a ownerAPI) backup(c echo.Context) error {
	backup, err := a.owner.Backup()
	if err != nil {
		return err
	}
	return attachment(c, owner.BackupName(a.owner.Box.BestDate()), "application/gzip", backup)
}

func (a ownerAPI) checkBackup(file io.Reader) (any, error) { return a.owner.Preview(file) }

func (a ownerAPI) restore(file io.Reader) (any, error) {
	kept, err := a.owner.Restore(file)
	return map[string]string{"kept": kept}, err
}

// upload makes a route that reads a backup as it arrives, and so never holds a wrong file.
func upload(use func(io.Reader) (any, error)) echo.HandlerFunc {
	return func(c echo.Context) error {
		file := http.MaxBytesReader(c.Response().Writer, c.Request().Body, owner.MaxBackup)
		answer, err := use(file)
		if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
			return fmt.Errorf("%w: the limit is %d bytes", refusal.TooLarge, owner.MaxBackup)
		} else if err != nil {
			_, _ = io.Copy(io.Discard, file) // a browser hears no answer until it has sent everything
			return err
		}
		return c.JSON(http.StatusOK, answer)
	}
}
