package nm

import (
	"context"
	"fmt"
	"time"

	"github.com/godbus/dbus/v5"
)

// Security is how a network lets devices in. The values that can be joined are NetworkManager's key-mgmt.
type Security string

// The kinds of network.
const (
	Open        Security = ""
	Enhanced    Security = "owe" // encrypted, but with no password
	WPA2        Security = "wpa-psk"
	WPA3        Security = "sae"
	Unsupported Security = "unsupported" // WEP, or a company's login
)

// AccessPoint is a network in range.
type AccessPoint struct {
	SSID     string // any bytes
	Strength int    // percent
	Security Security
	// Mixed says that it offers WPA3 as well as WPA2. NetworkManager then tries WPA3 whatever it is
	// asked for, and words a radio's failure at that as a wrong password.
	Mixed bool
}

const (
	scanTimeout = 20 * time.Second
	// NetworkManager lists an access point for minutes after it has gone, so only recent sightings count.
	sightingLasts = 20 * time.Second
)

// Scan lists the networks in range, asking by name for the hidden ones.
// It is not for use while the hotspot is open: a scan takes the radio off the phones' channel.
func (c *Client) Scan(ctx context.Context, hidden []string) ([]AccessPoint, error) {
	radio, err := c.radio(ctx)
	if err != nil {
		return nil, err
	}
	// A scan that is already under way has not asked for the hidden names, so they take two.
	for range 1 + min(len(hidden), 1) {
		if err := c.scanOnce(ctx, radio, hidden); err != nil {
			return nil, fmt.Errorf("scanning for Wi-Fi: %w", err)
		}
	}
	all, err := c.objects(ctx)
	return all.accessPoints(radio), err
}

func (c *Client) scanOnce(ctx context.Context, radio dbus.ObjectPath, hidden []string) error {
	options := map[string]any{}
	if len(hidden) > 0 {
		names := make([][]byte, len(hidden))
		for i, name := range hidden {
			names[i] = []byte(name)
		}
		options["ssids"] = names
	}
	var before, latest int64
	if err := c.property(ctx, radio, wirelessInterface, "LastScan", &before); err != nil {
		return err
	}
	if err := c.call(ctx, radio, wirelessInterface+".RequestScan", options).Err; err != nil {
		return err
	}
	return poll(ctx, scanTimeout, func() (bool, error) {
		err := c.property(ctx, radio, wirelessInterface, "LastScan", &latest)
		return latest > before, err
	})
}

func (all objects) accessPoints(radio dbus.ObjectPath) []AccessPoint {
	const modeInfrastructure = 2
	wireless := all[radio][wirelessInterface]
	scanned := time.Duration(get[int64](wireless, "LastScan")) * time.Millisecond
	var found []AccessPoint
	for _, path := range get[[]dbus.ObjectPath](wireless, "AccessPoints") {
		point := all[path][accessPointInterface]
		ssid := string(get[[]byte](point, "Ssid"))
		seen := time.Duration(get[int32](point, "LastSeen")) * time.Second
		if ssid == "" || get[uint32](point, "Mode") != modeInfrastructure || seen < 0 || scanned-seen > sightingLasts {
			continue
		}
		found = append(found, AccessPoint{
			SSID: ssid, Strength: int(get[byte](point, "Strength")),
			Security: security(point), Mixed: get[uint32](point, "RsnFlags")&(psk|sae) == psk|sae,
		})
	}
	return found
}

// NM80211ApFlags and NM80211ApSecurityFlags.
const (
	privacy       = 0x1
	psk           = 0x100
	sae           = 0x400
	owe           = 0x800
	oweTransition = 0x1000
)

func security(point properties) Security {
	offers := get[uint32](point, "WpaFlags") | get[uint32](point, "RsnFlags")
	switch {
	case offers&psk != 0: // first, because many Pis cannot do WPA3
		return WPA2
	case offers&sae != 0:
		return WPA3
	case offers&owe != 0:
		return Enhanced
	case offers&^oweTransition == 0 && get[uint32](point, "Flags")&privacy == 0:
		return Open
	default:
		return Unsupported
	}
}
