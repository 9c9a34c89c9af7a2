package tv

import (
	"errors"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"strings"

	"github.com/mandlibox/mandlibox/internal/tv/fb"
)

var (
	// ErrOff means that the box is not meant to draw here.
	ErrOff = errors.New("the attached screen is off")
	// ErrUnplugged means that the box would draw, and will once there is a screen.
	ErrUnplugged = fb.ErrUnplugged

	errNoPi    = fmt.Errorf("%w, as this is not a Raspberry Pi; --screen %s turns it on", ErrOff, firstFramebuffer)
	errDesktop = fmt.Errorf("%w, as this Pi has a desktop; open /tv in its browser", ErrOff)
)

const firstFramebuffer = "/dev/fb0"

// Where is the value of --screen: Auto, Off, a framebuffer device or a PNG file.
type Where string

// The values that are not paths.
const (
	Auto Where = "auto"
	Off  Where = "off"
)

// Validate refuses a value that is none of the four kinds.
func (w Where) Validate() error {
	if w != Auto && w != Off && !w.isPicture() && !strings.HasPrefix(string(w), "/") {
		return fmt.Errorf("%q is not auto, off, a device such as %s, or a FILE.png", w, firstFramebuffer)
	}
	return nil
}

func (w Where) isPicture() bool { return strings.EqualFold(filepath.Ext(string(w)), ".png") }

func thisHost() fb.Host { return fb.Host{Root: os.DirFS("/")} }

// output touches nothing yet. Its error wraps ErrOff unless w is not valid.
func (w Where) output(host fb.Host, log *slog.Logger) (output, error) {
	switch {
	case w == Off:
		return nil, ErrOff
	case w == Auto && !host.IsRaspberryPi():
		return nil, errNoPi
	case w == Auto:
		return newDevice(host, firstFramebuffer, true, log), nil
	case w.isPicture():
		return &pictureFile{path: string(w)}, nil
	}
	return newDevice(host, string(w), false, log), w.Validate()
}

// Check says what the box would draw on, without drawing. Any error but ErrOff
// and ErrUnplugged is a fault, and says what to do about it.
func Check(where string) (found string, err error) {
	out, err := Where(where).output(thisHost(), slog.Default())
	if err != nil {
		return "", err
	}
	return out.check()
}
