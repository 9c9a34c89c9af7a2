// Package ownercli has the commands that look after a box from a shell on its machine, running or not.
package ownercli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path/filepath"

	"github.com/mandlibox/mandlibox/internal/appliance/owner"
	"github.com/mandlibox/mandlibox/internal/appliance/owner/control"
	"github.com/mandlibox/mandlibox/internal/appliance/settings"
	"github.com/mandlibox/mandlibox/internal/view"
)

// Shell is the box that the commands act on, and their streams.
type Shell struct {
	Box      *settings.Box
	In       io.Reader
	Out, Err io.Writer
}

// PIN shows the owner's PIN, or with reset a new one, and during a lock-out the code that gets past it.
func (s Shell) PIN(ctx context.Context, reset bool) error {
	get := owner.PIN
	if reset {
		get = owner.ResetPIN
	}
	return s.inDataDir(func(dir string) error {
		isNew := control.Unused(dir)
		pin, err := get(dir)
		if err != nil {
			return err
		}
		fmt.Fprintf(s.Out, "The owner's PIN is %s\nIt opens the owner's page: add /owner to the box's address.\n", pin)
		if isNew {
			s.warnOfNewDataDir(dir)
		}
		code, err := control.Code(ctx, dir)
		if code != "" && err == nil {
			fmt.Fprintf(s.Out, "Wrong PINs have been tried. If the page asks for a code too, it is %s\n", view.OwnerCode{Digits: code}.Grouped())
		}
		return err
	})
}

// warnOfNewDataDir is no error: a new machine looks just like a mistyped --data.
func (s Shell) warnOfNewDataDir(dir string) {
	if whole, err := filepath.Abs(dir); err == nil {
		dir = whole
	}
	fmt.Fprintf(s.Err, "No box has run in %s, so this made a new data directory there.\n"+
		"Only a box started with that directory will use it. If you meant a box that you already have,\n"+
		"nothing in it has changed: run this again with its --data.\n", dir)
}

// inDataDir runs a command's work on the data directory, as the user who owns that.
func (s Shell) inDataDir(work func(dir string) error) error {
	dir, err := s.Box.DataDir()
	if err != nil {
		return err
	}
	err = control.AsOwner(dir, func() error { return work(dir) })
	if errors.Is(err, fs.ErrPermission) {
		return fmt.Errorf("%w; try it with sudo", err)
	}
	return err
}
