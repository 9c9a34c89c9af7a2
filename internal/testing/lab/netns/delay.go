//go:build linux

package netns

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"os"
	"sync"
	"time"

	"golang.org/x/sys/unix"
)

// Delay holds each frame for delay plus or minus up to jitter, each way. Frames
// keep their order, as they do on Wi-Fi.
func (l *Link) Delay(delay, jitter time.Duration) {
	l.host.tb.Helper()
	if l.wire == nil {
		l.splice()
	}
	l.wire.mu.Lock()
	defer l.wire.mu.Unlock()
	l.wire.delay, l.wire.jitter = delay, jitter
}

// splice leads the link through two tap devices with a wire between them,
// because not every kernel has netem.
func (l *Link) splice() {
	l.host.tb.Helper()
	fabric, stub := l.network.fabric, l.port+"br"
	l.network.addBridge(stub)
	near, far := fabric.tap(l.port+"near", stub), fabric.tap(l.port+"far", bridge)
	l.wire = new(wire)
	go l.wire.carry(near, far, l.network.dice())
	go l.wire.carry(far, near, l.network.dice())
	fabric.Run("ip", "link", "set", l.port, "master", stub)
}

func (h *Host) tap(name, master string) *os.File {
	h.tb.Helper()
	var tap *os.File
	if err := h.Do(func() (err error) { tap, err = openTap(name); return err }); err != nil {
		h.tb.Fatal(err)
	}
	h.tb.Cleanup(func() { _ = tap.Close() })
	h.Run("ip", "link", "set", name, "master", master, "up")
	return tap
}

func openTap(name string) (*os.File, error) {
	request, err := unix.NewIfreq(name)
	if err != nil {
		return nil, err
	}
	request.SetUint16(unix.IFF_TAP | unix.IFF_NO_PI)
	fd, err := unix.Open("/dev/net/tun", unix.O_RDWR|unix.O_CLOEXEC|unix.O_NONBLOCK, 0)
	if err != nil {
		return nil, fmt.Errorf("open /dev/net/tun: %w", err)
	}
	if err := unix.IoctlIfreq(fd, unix.TUNSETIFF, request); err != nil {
		_ = unix.Close(fd)
		return nil, fmt.Errorf("make tap %s: %w", name, err)
	}
	return os.NewFile(uintptr(fd), name), nil
}

type wire struct {
	mu            sync.Mutex // guards delay and jitter
	delay, jitter time.Duration
}

func (w *wire) due(dice *rand.Rand) time.Time {
	w.mu.Lock()
	defer w.mu.Unlock()
	return time.Now().Add(w.delay - w.jitter + time.Duration(dice.Int64N(int64(2*w.jitter+1))))
}

// carry copies frames until from is closed.
func (w *wire) carry(from, to *os.File, dice *rand.Rand) {
	type frame struct {
		data []byte
		due  time.Time
	}
	inFlight := make(chan frame, 4096)
	defer close(inFlight)
	go func() {
		for f := range inFlight {
			time.Sleep(time.Until(f.due))
			_, _ = to.Write(f.data) // A frame that cannot be delivered is a lost frame.
		}
	}()
	buffer := make([]byte, 1<<16)
	for {
		n, err := from.Read(buffer)
		if err != nil {
			return
		}
		inFlight <- frame{bytes.Clone(buffer[:n]), w.due(dice)}
	}
}
