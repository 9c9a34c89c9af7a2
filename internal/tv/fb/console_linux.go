package fb

import (
	"errors"
	"fmt"
	"os"
	"os/signal"

	"golang.org/x/sys/unix"
)

// From linux/kd.h and linux/vt.h.
const (
	setDisplayMode = 0x4b3a // KDSETMODE
	getDisplayMode = 0x4b3b // KDGETMODE
	setSwitchMode  = 0x5602 // VT_SETMODE
	getState       = 0x5603 // VT_GETSTATE
	allowSwitch    = 0x5605 // VT_RELDISP

	textMode, graphicsMode = 0, 1
	switchFreely, askFirst = 0, 1 // VT_AUTO, VT_PROCESS
	switchSignal           = unix.SIGUSR1
)

type switchMode struct { // struct vt_mode
	mode, _       int8
	releaseSignal int16
	_, _          int16
}

// Console keeps one virtual terminal in graphics mode, so that no login prompt
// or cursor is drawn over the picture. Alt+F2 still leads to another terminal.
type Console struct {
	terminal uint16 // the first, or the one that was in front at first
	held     bool
	switches chan os.Signal
}

// NewConsole returns a console that is not yet taken. A service keeps to the first
// terminal, so that restarting it does not cover the shell that asked for that.
func NewConsole() *Console {
	c := &Console{switches: make(chan os.Signal, 1)}
	if os.Getenv("INVOCATION_ID") != "" {
		c.terminal = 1
	}
	return c
}

// front opens the terminal that is in front. It is opened for each use because
// a getty that starts hangs up every descriptor of its terminal.
func front() (tty *os.File, number uint16, err error) {
	tty, err = os.OpenFile("/dev/tty0", os.O_WRONLY|unix.O_NOCTTY, 0)
	if err != nil {
		return nil, 0, err
	}
	var state struct{ active, _, _ uint16 }
	if err := ioctl(tty, getState, &state); err != nil {
		return nil, 0, errors.Join(err, tty.Close())
	}
	return tty, state.active, nil
}

// Hold takes the console, or takes it again if a getty has reset it. Call it
// often: someone who asks for another terminal waits for the next call.
func (c *Console) Hold() (Holding, error) {
	select {
	case <-c.switches:
		return Away, c.Release()
	default:
	}
	tty, number, err := front()
	if err != nil {
		return Kept, consoleError(err)
	}
	defer tty.Close()
	if c.terminal == 0 {
		c.terminal = number
	}
	if number != c.terminal {
		c.held = false
		return Away, nil
	}
	var mode int32
	if ioctl(tty, getDisplayMode, &mode) == nil && mode == graphicsMode && c.held {
		return Kept, nil
	}
	signal.Notify(c.switches, switchSignal)
	if err := unix.IoctlSetInt(int(tty.Fd()), setDisplayMode, graphicsMode); err != nil {
		return Kept, consoleError(err)
	}
	c.held = true
	return Taken, consoleError(ioctl(tty, setSwitchMode, &switchMode{mode: askFirst, releaseSignal: int16(switchSignal)}))
}

// Release gives the console back, and lets a waiting switch go ahead.
func (c *Console) Release() error {
	if !c.held {
		return nil
	}
	c.held = false
	tty, number, err := front()
	if err != nil {
		return err
	}
	defer tty.Close()
	if number != c.terminal {
		return nil
	}
	err = unix.IoctlSetInt(int(tty.Fd()), setDisplayMode, textMode)
	_ = unix.IoctlSetInt(int(tty.Fd()), allowSwitch, 1) // fails if no switch is waiting
	return errors.Join(err, ioctl(tty, setSwitchMode, &switchMode{mode: switchFreely}))
}

// CheckConsole reports whether this process may open the console. It changes nothing.
func CheckConsole() error {
	tty, _, err := front()
	if err != nil {
		return consoleError(err)
	}
	return tty.Close()
}

func consoleError(err error) error {
	if err == nil || errors.Is(err, os.ErrNotExist) { // with no console, nothing draws over the picture
		return nil
	}
	return fmt.Errorf(`the login prompt may draw over the picture (%w); let the box write to /dev/tty0, and give it CAP_SYS_TTY_CONFIG`, err)
}
