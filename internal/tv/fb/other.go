//go:build !linux

package fb

import (
	"errors"
	"os"
)

func queryFormat(*os.File) (Format, error) {
	return Format{}, errors.New("only Linux has framebuffers; use a FILE.png or the /tv page")
}

// Console does nothing here: only Linux has one.
type Console struct{}

// NewConsole returns a console.
func NewConsole() *Console { return &Console{} }

// Hold does nothing.
func (*Console) Hold() (Holding, error) { return Kept, nil }

// Release does nothing.
func (*Console) Release() error { return nil }

// CheckConsole finds no fault.
func CheckConsole() error { return nil }
