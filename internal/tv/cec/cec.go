// Package cec makes the box one of a TV's inputs by HDMI-CEC, through the
// kernel's /dev/cec devices: it hears the remote, and can ask to be shown.
package cec

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"strings"

	"github.com/mandlibox/mandlibox/internal/tv/hotplug"
	"github.com/mandlibox/mandlibox/internal/view/scene"
)

// Bus is all the machine's adapters: a Pi 4 or 5 has one for each HDMI port.
// It never keeps its caller waiting, and is not safe for concurrent use.
type Bus struct {
	keys chan scene.Key
	crew hotplug.Crew[struct{}]
}

// New opens nothing yet.
func New(log *slog.Logger) *Bus {
	keys := make(chan scene.Key, 8)
	work := func(ctx context.Context, device string, shows <-chan struct{}) error {
		return serve(ctx, device, shows, keys, log)
	}
	return &Bus{keys, hotplug.Crew[struct{}]{Work: work, Log: log}}
}

func adapters() (devices []string) {
	entries, _ := os.ReadDir("/sys/bus/cec/devices") // There is none until a driver is loaded.
	for _, entry := range entries {
		devices = append(devices, "/dev/"+entry.Name())
	}
	return devices
}

// Join listens on every adapter, and neither wakes the TV nor changes its input.
// Call it regularly: it finds what has been plugged in.
func (b *Bus) Join(ctx context.Context) { b.crew.Keep(ctx, adapters()) }

// Leave lets go of the adapters until the next Join.
func (b *Bus) Leave(ctx context.Context) { b.crew.Keep(ctx, nil) }

// Keys are those pressed on the TV's remote.
func (b *Bus) Keys() <-chan scene.Key { return b.keys }

// Show wakes the TV and takes its input. Call it only when a person has asked.
func (b *Bus) Show() { b.crew.Send(struct{}{}) }

// Close lets go of the adapters.
func (b *Bus) Close() { b.crew.Close() }

// Check says how the box is connected, and sends nothing.
func Check() (string, error) {
	var found []string
	for _, device := range adapters() {
		text, err := describe(device)
		if errors.Is(err, os.ErrPermission) {
			return "", fmt.Errorf("%w; the box's user must be in the group video", err)
		} else if err != nil {
			return "", fmt.Errorf("%s: %w", device, err)
		}
		found = append(found, device+" "+text)
	}
	if len(found) == 0 {
		return "this machine has no HDMI-CEC", nil
	}
	return strings.Join(found, "\n"), nil
}
