package tv

import (
	"errors"
	"fmt"
	"image"
	"log/slog"
	"time"

	"github.com/mandlibox/mandlibox/internal/tv/fb"
	"github.com/mandlibox/mandlibox/internal/tv/paint"
	"github.com/mandlibox/mandlibox/internal/tv/show"
)

var errOtherTerminal = fmt.Errorf("%w while another terminal is in front", ErrOff)

// device is a framebuffer that may come and go, and the console that shares it.
type device struct {
	host fb.Host
	path string
	// auto gives way to a desktop.
	auto    bool
	log     *slog.Logger
	console *fb.Console

	open          *fb.Device // nil while there is none
	ownsConsole   bool
	warnedConsole bool
}

func newDevice(host fb.Host, path string, auto bool, log *slog.Logger) *device {
	return &device{host: host, path: path, auto: auto, log: log, console: fb.NewConsole()}
}

func (d *device) look() (size image.Point, blank bool, err error) {
	if d.auto && d.host.HasDesktop() {
		return image.Point{}, false, errors.Join(errDesktop, d.release())
	}
	if d.open == nil || d.open.Stale() {
		// The kernel lights a new framebuffer only once the console is in text
		// mode, as when the card's own driver replaces the firmware's at boot.
		if err := d.release(); err != nil {
			return image.Point{}, false, err
		}
		if d.open, err = fb.Open(d.host, d.path); err != nil {
			return image.Point{}, false, err
		}
		d.log.Info("drawing", "screen", d.path, "format", d.open.Format())
		// A second screen beside a desktop must leave the desktop's console alone.
		blank, d.ownsConsole = true, !d.host.DesktopRunning()
	}
	holding := d.holdConsole()
	if holding == fb.Away {
		return image.Point{}, false, errOtherTerminal
	}
	return d.open.Format().Size, blank || holding == fb.Taken, nil
}

// holdConsole draws on even if the console cannot be had: a picture with a
// blinking cursor is better than none.
func (d *device) holdConsole() fb.Holding {
	if !d.ownsConsole {
		return fb.Kept
	}
	holding, err := d.console.Hold()
	if err != nil && !d.warnedConsole {
		d.warnedConsole = true
		d.log.Warn("cannot take the console", "error", err)
	}
	return holding
}

func (d *device) Put(canvas *paint.Canvas) error {
	err := d.open.Put(canvas)
	if err != nil {
		d.drop()
	}
	return err
}

func (d *device) flush() (time.Duration, error) { return show.FrameInterval, nil }

// rest has nothing to give up: the pixels are the kernel's.
func (d *device) rest() {}

// attached is false beside a desktop, whose sound and TV are its own.
func (d *device) attached() bool { return d.open == nil || d.ownsConsole }

func (d *device) check() (string, error) {
	if d.auto && d.host.HasDesktop() {
		return "", errDesktop
	}
	open, err := fb.Open(d.host, d.path)
	if err != nil {
		return "", err
	}
	return fmt.Sprintf("%s, %v", d.path, open.Format()), errors.Join(open.Close(), fb.CheckConsole())
}

func (d *device) drop() {
	if d.open != nil {
		_ = d.open.Close() // nothing is buffered
		d.open = nil
	}
}

func (d *device) release() error {
	d.drop()
	return d.console.Release()
}

// close wipes the picture: the console redraws only its own cells, and a QR
// code must not outlive the box.
func (d *device) close() error {
	if d.open != nil && d.holdConsole() != fb.Away {
		var black paint.Canvas
		for band := range paint.Bands(image.Rectangle{Max: d.open.Format().Size}) {
			black.Reset(band, 0)
			if d.open.Put(&black) != nil {
				break // the screen has gone, and the picture with it
			}
		}
	}
	return d.release()
}
