package fb

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"syscall"
)

// ErrUnplugged means that there is no framebuffer, as on a Pi with no screen.
var ErrUnplugged = errors.New("no screen is plugged in")

// Device is an open framebuffer.
type Device struct {
	*Writer
	file *os.File
	host Host
}

// Open opens a framebuffer such as /dev/fb0. It changes nothing on the screen.
func Open(host Host, path string) (*Device, error) {
	file, err := os.OpenFile(path, os.O_WRONLY|syscall.O_NOCTTY|syscall.O_NONBLOCK, 0)
	switch {
	case errors.Is(err, fs.ErrNotExist), errors.Is(err, syscall.ENODEV):
		return nil, fmt.Errorf("%w (%s is not there)", ErrUnplugged, path)
	case errors.Is(err, fs.ErrPermission):
		return nil, fmt.Errorf(`%w; add the box's user to the group "video"`, err)
	case err != nil:
		return nil, err
	}
	d := &Device{file: file, host: host}
	format, err := d.readFormat()
	if err == nil {
		d.Writer, err = NewWriter(file, format)
	}
	if err != nil {
		return nil, errors.Join(fmt.Errorf("cannot draw on %s: %w", path, err), file.Close())
	}
	return d, nil
}

func (d *Device) readFormat() (Format, error) {
	format, err := queryFormat(d.file)
	format.Size = d.host.visible(d.file.Name(), format.Size)
	return format, err
}

// Format is the format that the device was opened with.
func (d *Device) Format() Format { return d.format }

// Stale reports that the screen has gone or changed, and must be opened anew.
func (d *Device) Stale() bool {
	format, err := d.readFormat()
	return err != nil || format != d.format
}

// Close closes the device.
func (d *Device) Close() error { return d.file.Close() }

// Holding is what Console.Hold found.
type Holding int

const (
	// Kept means that the picture is as it was left.
	Kept Holding = iota
	// Taken means that text has been drawn since, so all must be repainted.
	Taken
	// Away means that another terminal is in front, and must not be drawn on.
	Away
)
