package nm

import (
	"context"
	"fmt"
	"hash/crc32"
	"net/netip"
	"strings"

	"github.com/godbus/dbus/v5"
)

// hotspotProfile names the hotspot's connection. The package's removal script knows it too.
const hotspotProfile = "mandlibox-hotspot"

// Sections of a profile, and values from nm-settings-dbus(5).
const (
	wirelessSection = "802-11-wireless"
	securitySection = "802-11-wireless-security"

	powerSaveOff = uint32(2)
	pmfOff       = int32(1)
	wpsOff       = uint32(1)
	retryForever = int32(0)
)

type settings = map[string]map[string]any

// Profile is a Wi-Fi network that NetworkManager remembers and would join by itself.
type Profile struct {
	SSID   string
	Hidden bool
	path   dbus.ObjectPath
}

// Known lists the remembered networks.
func (c *Client) Known(ctx context.Context) ([]Profile, error) {
	var paths []dbus.ObjectPath
	if err := c.call(ctx, rootPath+"/Settings", service+".Settings.ListConnections").Store(&paths); err != nil {
		return nil, fmt.Errorf("listing known networks: %w", err)
	}
	var known []Profile
	for _, path := range paths {
		var saved map[string]properties
		if c.call(ctx, path, profileInterface+".GetSettings").Store(&saved) != nil {
			continue // deleted meanwhile, or private to another user
		}
		wireless := saved[wirelessSection]
		ssid, mode := get[[]byte](wireless, "ssid"), get[string](wireless, "mode")
		automatic, stated := saved["connection"]["autoconnect"].Value().(bool)
		if len(ssid) > 0 && (mode == "" || mode == "infrastructure") && (automatic || !stated) {
			known = append(known, Profile{SSID: string(ssid), Hidden: get[bool](wireless, "hidden"), path: path})
		}
	}
	return known, ctx.Err()
}

// Credentials say how to join a network.
type Credentials struct {
	SSID, Password string
	Security       Security
	Hidden         bool
}

// Joined says how the radio joined the network that it is on, whoever told it to.
// The SSID is empty for a network that takes more than a password.
func (c *Client) Joined(ctx context.Context) (Credentials, error) {
	all, err := c.objects(ctx)
	if err != nil {
		return Credentials{}, err
	}
	active := get[dbus.ObjectPath](all[all.radio()][deviceInterface], "ActiveConnection")
	profile := get[dbus.ObjectPath](all[active][activeInterface], "Connection")
	var saved, secrets map[string]properties
	if err := c.call(ctx, profile, profileInterface+".GetSettings").Store(&saved); err != nil {
		return Credentials{}, err
	}
	network := Credentials{
		SSID:     string(get[[]byte](saved[wirelessSection], "ssid")),
		Hidden:   get[bool](saved[wirelessSection], "hidden"),
		Security: Security(get[string](saved[securitySection], "key-mgmt")),
	}
	switch network.Security {
	case Open, Enhanced:
		return network, nil
	case WPA2, WPA3:
		err = c.call(ctx, profile, profileInterface+".GetSecrets", securitySection).Store(&secrets)
		network.Password = get[string](secrets[securitySection], "psk")
		return network, err
	}
	return Credentials{}, nil
}

func clientSettings(network Credentials) settings {
	profile := settings{
		"connection": {
			"type":                wirelessSection,
			"id":                  fmt.Sprintf("Wi-Fi %s", strings.ToValidUTF8(strings.ReplaceAll(network.SSID, "\x00", ""), "?")),
			"autoconnect-retries": retryForever,
		},
		wirelessSection: {
			"ssid":      []byte(network.SSID),
			"mode":      "infrastructure",
			"hidden":    network.Hidden,
			"powersave": powerSaveOff,
		},
		// Without this, IPv6 alone would count as joined, and the QR code needs an IPv4 address.
		"ipv4": {"method": "auto", "may-fail": false},
	}
	if network.Security != Open {
		profile[securitySection] = map[string]any{"key-mgmt": string(network.Security), "wps-method": wpsOff}
	}
	if network.Security == WPA2 || network.Security == WPA3 {
		profile[securitySection]["psk"] = network.Password
	}
	return profile
}

// hotspotSettings keeps to what every Pi and phone can do: 2.4 GHz, WPA2 with CCMP,
// and no protected management frames.
func hotspotSettings(ssid, password string, address netip.Prefix) settings {
	// Left to itself NetworkManager may pick channel 13, which some phones cannot see.
	channel := [...]uint32{1, 6, 11}[crc32.ChecksumIEEE([]byte(ssid))%3]
	return settings{
		"connection":    {"type": wirelessSection, "id": hotspotProfile, "autoconnect": false},
		wirelessSection: {"ssid": []byte(ssid), "mode": "ap", "band": "bg", "channel": channel, "powersave": powerSaveOff},
		securitySection: {
			"key-mgmt":   string(WPA2),
			"psk":        password,
			"proto":      []string{"rsn"},
			"pairwise":   []string{"ccmp"},
			"group":      []string{"ccmp"},
			"pmf":        pmfOff,
			"wps-method": wpsOff,
		},
		"ipv4": {
			"method":       "shared",
			"address-data": []map[string]any{{"address": address.Addr().String(), "prefix": uint32(address.Bits())}},
		},
		"ipv6": {"method": "disabled"},
	}
}
