// Package system is the box's dealings with the machine that it is installed on:
// systemd's readiness and watchdog, the package's settings, and the power.
package system

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strconv"

	"github.com/godbus/dbus/v5"
)

var errNotService = errors.New("the box shuts its machine down only when it runs as a system service")

// CanPowerOff reports whether the box runs as a system service. A desktop's programs inherit the
// variables of a service too, and a user's own systemd, which names itself in MANAGERPID, sets them.
func CanPowerOff() bool {
	return os.Getenv("NOTIFY_SOCKET") != "" && os.Getenv("SYSTEMD_EXEC_PID") == strconv.Itoa(os.Getpid()) && os.Getenv("MANAGERPID") == ""
}

// PowerOff starts an orderly shutdown, in which the box is stopped like any service.
func PowerOff(ctx context.Context) error {
	if !CanPowerOff() {
		return errNotService
	}
	bus, err := dbus.ConnectSystemBus(dbus.WithContext(ctx))
	if err != nil {
		return fmt.Errorf("shutting down: %w", err)
	}
	defer bus.Close()
	const askForPassword = false
	logind := bus.Object("org.freedesktop.login1", "/org/freedesktop/login1")
	if err := logind.CallWithContext(ctx, "org.freedesktop.login1.Manager.PowerOff", 0, askForPassword).Err; err != nil {
		return fmt.Errorf("shutting down: %w", err)
	}
	return nil
}
