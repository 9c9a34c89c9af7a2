// Package nm drives NetworkManager over D-Bus. It decides nothing; package wifi does.
package nm

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"time"

	"github.com/godbus/dbus/v5"
)

const (
	service              = "org.freedesktop.NetworkManager"
	deviceInterface      = service + ".Device"
	wirelessInterface    = service + ".Device.Wireless"
	accessPointInterface = service + ".AccessPoint"
	activeInterface      = service + ".Connection.Active"
	profileInterface     = service + ".Settings.Connection"

	rootPath = "/org/freedesktop/NetworkManager"
	noObject = dbus.ObjectPath("/")

	callTimeout = 25 * time.Second // D-Bus's customary limit
	pollEvery   = 250 * time.Millisecond
)

// ErrNoRadio means that the machine has no Wi-Fi device that could be a hotspot.
var ErrNoRadio = errors.New("no Wi-Fi radio")

// Client is a connection to NetworkManager. It outlives restarts of NetworkManager, but not of the bus.
type Client struct {
	bus     *dbus.Conn
	changes chan struct{}
}

// Dial connects to the system bus, whether or not NetworkManager is on it yet.
func Dial() (*Client, error) {
	if runtime.GOOS != "linux" {
		return nil, errors.ErrUnsupported
	}
	bus, err := dbus.ConnectSystemBus()
	if err != nil {
		return nil, fmt.Errorf("connecting to the system bus: %w", err)
	}
	err = errors.Join(
		bus.AddMatchSignal(dbus.WithMatchSender(service), dbus.WithMatchInterface(deviceInterface)),
		bus.AddMatchSignal(dbus.WithMatchMember("NameOwnerChanged"), dbus.WithMatchArg(0, service)),
	)
	if err != nil {
		return nil, errors.Join(fmt.Errorf("watching NetworkManager: %w", err), bus.Close())
	}
	c := &Client{bus: bus, changes: make(chan struct{}, 1)}
	signals := make(chan *dbus.Signal, 16)
	bus.Signal(signals)
	go func() {
		defer close(c.changes)
		for range signals {
			select {
			case c.changes <- struct{}{}:
			default:
			}
		}
	}()
	return c, nil
}

// Changes gives a cue whenever State may have changed, and is closed when the bus is lost.
func (c *Client) Changes() <-chan struct{} { return c.changes }

// Close disconnects. An open hotspot stays open, so that a restart of the box drops no phone.
func (c *Client) Close() error { return c.bus.Close() }

// call never starts NetworkManager: on a machine where it is stopped, someone wanted it so.
func (c *Client) call(ctx context.Context, path dbus.ObjectPath, method string, args ...any) *dbus.Call {
	ctx, cancel := context.WithTimeout(ctx, callTimeout)
	defer cancel()
	return c.bus.Object(service, path).CallWithContext(ctx, method, dbus.FlagNoAutoStart, args...)
}

func (c *Client) property(ctx context.Context, path dbus.ObjectPath, iface, name string, into any) error {
	return c.call(ctx, path, "org.freedesktop.DBus.Properties.Get", iface, name).Store(into)
}

func (c *Client) radio(ctx context.Context) (dbus.ObjectPath, error) {
	all, err := c.objects(ctx)
	if err != nil {
		return "", err
	}
	if radio := all.radio(); radio != "" {
		return radio, nil
	}
	return "", ErrNoRadio
}

// poll waits until done reports true or fails.
func poll(ctx context.Context, limit time.Duration, done func() (bool, error)) error {
	ctx, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	for {
		if ok, err := done(); ok || err != nil {
			return err
		}
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(pollEvery):
		}
	}
}
