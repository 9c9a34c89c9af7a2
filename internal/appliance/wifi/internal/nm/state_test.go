package nm

import (
	"errors"
	"slices"
	"testing"

	"github.com/godbus/dbus/v5"
)

func of(values map[string]any) properties {
	all := properties{}
	for name, value := range values {
		all[name] = dbus.MakeVariant(value)
	}
	return all
}

func TestWhatCountsAsANetwork(t *testing.T) {
	const typeWireGuard = 29
	for name, test := range map[string]struct {
		kind, state, flags uint32
		address, gateway   string
		want               bool
	}{
		"a router with no internet":  {typeEthernet, deviceActivated, 0, "192.168.1.5", "", true},
		"a cable set up by ifupdown": {typeEthernet, deviceUnmanaged, flagCarrier, "192.168.1.5", "", true},
		"the same, unplugged":        {typeEthernet, deviceUnmanaged, 0, "192.168.1.5", "", false},
		"a cable with no DHCP":       {typeEthernet, deviceActivated, flagCarrier, "169.254.3.4", "", false},
		"IPv6 alone":                 {typeWiFi, deviceActivated, flagCarrier, "", "", false},
		"Docker's bridge":            {typeBridge, deviceActivated, flagCarrier, "172.17.0.1", "", false},
		"a bridged cable":            {typeBridge, deviceActivated, flagCarrier, "192.168.1.5", "192.168.1.1", true},
		"a VPN":                      {typeWireGuard, deviceActivated, flagCarrier, "10.8.0.2", "10.8.0.1", false},
	} {
		all := objects{
			rootPath:  {service: of(map[string]any{"Devices": []dbus.ObjectPath{"/device"}})},
			"/device": {deviceInterface: of(map[string]any{"DeviceType": test.kind, "State": test.state, "InterfaceFlags": test.flags, "Ip4Config": dbus.ObjectPath("/ip")})},
			"/ip":     {service + ".IP4Config": of(map[string]any{"Gateway": test.gateway, "AddressData": []properties{of(map[string]any{"address": test.address})}})},
		}
		if got := all.state(); got != (State{Online: test.want, Cable: test.kind == typeEthernet && test.flags != 0}) {
			t.Errorf("%s: %+v", name, got)
		}
	}
}

func TestAccessPoints(t *testing.T) {
	all := objects{}
	var paths []dbus.ObjectPath
	add := func(ssid string, seen int32, flags, rsn uint32) {
		paths = append(paths, dbus.ObjectPath("/"+ssid))
		all[dbus.ObjectPath("/"+ssid)] = map[string]properties{accessPointInterface: of(map[string]any{
			"Ssid": []byte(ssid), "Mode": uint32(2), "LastSeen": seen, "Flags": flags, "RsnFlags": rsn,
		})}
	}
	add("open", 100, 0, 0)
	add("wep", 100, 1, 0)
	add("mixed", 99, 1, 0x588)
	add("wpa3", 99, 1, 0x488)
	add("company", 99, 1, 0x288)
	add("gone", 70, 0, 0)
	add("", 100, 1, 0x188)
	all["/radio"] = map[string]properties{wirelessInterface: of(map[string]any{"LastScan": int64(100_500), "AccessPoints": paths})}
	want := []AccessPoint{
		{"open", 0, Open, false}, {"wep", 0, Unsupported, false}, {"mixed", 0, WPA2, true}, {"wpa3", 0, WPA3, false}, {"company", 0, Unsupported, false},
	}
	if got := all.accessPoints("/radio"); !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}

func TestFailureIsTheRadiosOwn(t *testing.T) {
	signals := make(chan *dbus.Signal, 3)
	send := func(path dbus.ObjectPath, state, reason uint32) {
		signals <- &dbus.Signal{Path: path, Name: deviceInterface + ".StateChanged", Body: []any{state, uint32(0), reason}}
	}
	send("/radio", deviceFailed, 7)
	send("/radio", deviceDisconnected, 0)
	send("/cable", deviceFailed, 5)
	if err := failure(signals, "/radio"); !errors.Is(err, ErrPassword) {
		t.Errorf("got %v", err)
	}
}

func TestParseCountry(t *testing.T) {
	for report, want := range map[string]string{
		"global\ncountry IN: DFS-UNSET\n\t(2402 - 2482 @ 40)\n\nphy#0\ncountry 99: DFS-UNSET\n": "IN",
		"global\ncountry 00: DFS-UNSET\n\nphy#0 (self-managed)\ncountry US: DFS-FCC\n":          "",
	} {
		if got := parseCountry(report); got != want {
			t.Errorf("%q: got %q", report, got)
		}
	}
}
