package nm

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/netip"
	"time"

	"github.com/godbus/dbus/v5"
)

// Why joining failed, where NetworkManager can tell.
var (
	ErrPassword  = errors.New("the password was refused")
	ErrNotFound  = errors.New("the network is not in range")
	ErrNoAddress = errors.New("the router gave no address")
)

// activationTimeout lets NetworkManager give up first, and say why: after 25 s of associating and 45 s
// of DHCP. Only a network that has worked before can take it longer, as it then associates several times.
const activationTimeout = 90 * time.Second

// OpenHotspot makes the radio an access point with DHCP and DNS. Its profile is never saved,
// so a machine without the box running boots into its known networks.
func (c *Client) OpenHotspot(ctx context.Context, ssid, password string, address netip.Prefix) error {
	_, err := c.try(ctx, hotspotSettings(ssid, password, address))
	return err
}

// CloseHotspot does nothing if the hotspot is not open. With reserve, NetworkManager joins nothing
// by itself until the radio is next activated: it could not scan meanwhile.
func (c *Client) CloseHotspot(ctx context.Context, reserve bool) error {
	all, err := c.objects(ctx)
	if err != nil {
		return err
	}
	radio := all.radio()
	active := all.hotspotOn(radio)
	if active == "" {
		return nil
	}
	if reserve {
		err = c.call(ctx, radio, deviceInterface+".Disconnect").Err
	} else {
		err = c.call(ctx, rootPath, service+".DeactivateConnection", active).Err
	}
	if err != nil {
		return fmt.Errorf("closing the hotspot: %w", err)
	}
	return poll(ctx, callTimeout, func() (bool, error) {
		var current dbus.ObjectPath
		err := c.property(ctx, radio, deviceInterface, "ActiveConnection", &current)
		return current != active, err
	})
}

// Join tries a network. Only if that works is it saved, in place of older profiles of that name,
// so a mistyped password never costs a good one.
func (c *Client) Join(ctx context.Context, network Credentials) error {
	older, err := c.Known(ctx)
	if err != nil {
		return err
	}
	profile, err := c.try(ctx, clientSettings(network))
	if err != nil {
		return err
	}
	const toDisk = uint32(1) // NMSettingsUpdate2Flags; empty settings leave the profile as it is
	if err := c.call(ctx, profile, profileInterface+".Update2", settings{}, toDisk, map[string]any{}).Err; err != nil {
		return fmt.Errorf("saving the network: %w", err)
	}
	for _, old := range older {
		if old.SSID == network.SSID {
			// One that cannot be deleted does no harm: NetworkManager prefers the last that worked.
			_ = c.call(ctx, old.path, profileInterface+".Delete")
		}
	}
	return nil
}

// Rejoin joins a known network, even one that NetworkManager has given up on.
func (c *Client) Rejoin(ctx context.Context, known Profile) error {
	return c.activate(ctx, func(radio dbus.ObjectPath) (active dbus.ObjectPath, err error) {
		err = c.call(ctx, rootPath, service+".ActivateConnection", known.path, radio, noObject).Store(&active)
		return active, err
	})
}

// try activates a profile that vanishes when it fails or is closed.
func (c *Client) try(ctx context.Context, profile settings) (path dbus.ObjectPath, err error) {
	err = c.activate(ctx, func(radio dbus.ObjectPath) (active dbus.ObjectPath, err error) {
		var result properties
		err = c.call(ctx, rootPath, service+".AddAndActivateConnection2",
			profile, radio, noObject, map[string]any{"persist": "volatile"}).Store(&path, &active, &result)
		return active, err
	})
	return path, err
}

// activate calls start and waits for the outcome.
func (c *Client) activate(ctx context.Context, start func(radio dbus.ObjectPath) (dbus.ObjectPath, error)) error {
	radio, err := c.radio(ctx)
	if err != nil {
		return err
	}
	// The reason for a failure is only ever told in passing, by a signal.
	signals := make(chan *dbus.Signal, 256)
	c.bus.Signal(signals)
	defer c.bus.RemoveSignal(signals)

	active, err := start(radio)
	if err != nil {
		return err
	}
	const activated, deactivated = 2, 4 // NMActiveConnectionState
	err = poll(ctx, activationTimeout, func() (bool, error) {
		var state uint32
		if c.property(ctx, active, activeInterface, "State", &state) != nil || state == deactivated {
			return false, cmp.Or(ctx.Err(), failure(signals, radio))
		}
		return state == activated, nil
	})
	if errors.Is(err, context.DeadlineExceeded) {
		_ = c.call(ctx, rootPath, service+".DeactivateConnection", active) // it may have ended by itself
	}
	return err
}

// failure finds the radio's last failure among the signals that have arrived.
func failure(signals <-chan *dbus.Signal, radio dbus.ObjectPath) error {
	var last uint32
	for range len(signals) {
		var state, previous, reason uint32
		signal := <-signals
		if signal.Path == radio && signal.Name == deviceInterface+".StateChanged" &&
			dbus.Store(signal.Body, &state, &previous, &reason) == nil && state == deviceFailed {
			last = reason
		}
	}
	// NMDeviceStateReason.
	const (
		ipUnavailable = 5
		noSecrets     = 7 // it asked for a better password, and nobody answered
		dhcpError     = 16
		dhcpFailed    = 17
		ssidNotFound  = 53
	)
	switch last {
	case noSecrets:
		return ErrPassword
	case ssidNotFound:
		return ErrNotFound
	case ipUnavailable, dhcpError, dhcpFailed:
		return ErrNoAddress
	default:
		return fmt.Errorf("NetworkManager gave up (device state reason %d)", last)
	}
}
