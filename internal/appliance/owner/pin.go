package owner

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"math/big"
	"os"
	"path/filepath"
	"strings"
	"unicode"

	"github.com/mandlibox/mandlibox/internal/plumbing/digits"
	"github.com/mandlibox/mandlibox/internal/plumbing/durable"
)

const pinDigits = 6

// ErrBadPIN refuses a PIN that the owner has chosen.
var ErrBadPIN = errors.New("a PIN has six digits")

// pinPath is a file of its own, so that no backup holds the PIN and a command can
// change it under a running box. It is not hashed, because a command has to show it.
func pinPath(dir string) string { return filepath.Join(dir, "owner-pin") }

// PIN returns the PIN of the box in a data directory, and makes one if there is none.
func PIN(dir string) (string, error) {
	text, err := os.ReadFile(pinPath(dir))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return "", fmt.Errorf("reading the PIN: %w", err)
	}
	if pin := plainDigits(string(text)); isPIN(pin) {
		return pin, nil
	}
	return ResetPIN(dir)
}

// ResetPIN makes a new PIN. Phones that were let in by the old one are locked out, and wrong guesses are forgotten.
func ResetPIN(dir string) (string, error) {
	pin := randomDigits(pinDigits)
	if err := SetPIN(dir, pin); err != nil {
		return "", err
	}
	return pin, nil
}

// SetPIN is ResetPIN with one that the owner has chosen.
func SetPIN(dir, typed string) error {
	pin := plainDigits(typed)
	if !isPIN(pin) {
		return ErrBadPIN
	}
	err := durable.MkdirAll(dir)
	if err == nil {
		err = durable.WriteFile(pinPath(dir), []byte(pin+"\n"))
	}
	if err != nil {
		return fmt.Errorf("saving a new PIN: %w", err)
	}
	return nil
}

func isPIN(text string) bool { return len(text) == pinDigits && strings.Trim(text, "0123456789") == "" }

func randomDigits(count int) string {
	drawn := make([]byte, count)
	for i := range drawn {
		digit, _ := rand.Int(rand.Reader, big.NewInt(10)) // this reader never fails
		drawn[i] = digit.String()[0]
	}
	return string(drawn)
}

// plainDigits reads a PIN as people type it: in groups, or on a Hindi or Nepali keyboard.
func plainDigits(typed string) string {
	return strings.Map(func(r rune) rune {
		if r == '-' || unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) {
			return -1
		}
		return digits.Latin(r)
	}, typed)
}
