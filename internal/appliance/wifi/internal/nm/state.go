package nm

import (
	"context"
	"fmt"
	"net/netip"

	"github.com/godbus/dbus/v5"
)

// Values of NMDeviceType, NMDeviceState and friends, from nm-dbus-interface.h.
const (
	typeEthernet = 1
	typeWiFi     = 2
	typeBond     = 10
	typeVLAN     = 11
	typeBridge   = 13

	deviceUnmanaged    = 10
	deviceDisconnected = 30
	devicePreparing    = 40
	deviceActivated    = 100
	deviceFailed       = 120

	flagCarrier = 0x10000
	capableOfAP = 0x40
)

// State is the machine's networking at one moment.
type State struct {
	Online     bool   // on a network that phones could share, other than the hotspot
	Connecting bool   // on the way to one
	Cable      bool   // one is plugged in, and has something at its other end
	Network    string // the Wi-Fi network that the machine has joined
	Radio      string // the Wi-Fi interface to use; empty if there is none
	Ready      bool   // the radio is switched on and NetworkManager drives it
	Hotspot    bool   // the hotspot is open
}

// State asks NetworkManager how things stand.
func (c *Client) State(ctx context.Context) (State, error) {
	all, err := c.objects(ctx)
	return all.state(), err
}

// objects holds every property of every object, by path and interface.
type objects map[dbus.ObjectPath]map[string]properties

type properties = map[string]dbus.Variant

// get returns the zero value for a property that is missing or of another type.
func get[T any](from properties, name string) T {
	value, _ := from[name].Value().(T)
	return value
}

// objects reads everything in one call, so that the parts agree with each other.
func (c *Client) objects(ctx context.Context) (objects, error) {
	var all objects
	err := c.call(ctx, "/org/freedesktop", "org.freedesktop.DBus.ObjectManager.GetManagedObjects").Store(&all)
	if err != nil {
		return nil, fmt.Errorf("asking NetworkManager: %w", err)
	}
	return all, nil
}

func (all objects) devices() []dbus.ObjectPath {
	return get[[]dbus.ObjectPath](all[rootPath][service], "Devices")
}

func (all objects) state() State {
	var state State
	for _, path := range all.devices() {
		device := all[path][deviceInterface]
		if all.hotspotOn(path) != "" {
			state.Hotspot = get[uint32](device, "State") == deviceActivated
			continue
		}
		if kind := get[uint32](device, "DeviceType"); kind == typeEthernet || kind == typeWiFi {
			step := get[uint32](device, "State")
			state.Connecting = state.Connecting || (step >= devicePreparing && step < deviceActivated)
			state.Cable = state.Cable || (kind == typeEthernet && get[uint32](device, "InterfaceFlags")&flagCarrier != 0)
		}
		if !all.usable(device) {
			continue
		}
		state.Online = true
		joined := get[dbus.ObjectPath](all[path][wirelessInterface], "ActiveAccessPoint")
		if ssid := get[[]byte](all[joined][accessPointInterface], "Ssid"); len(ssid) > 0 {
			state.Network = string(ssid)
		}
	}
	radio := all[all.radio()][deviceInterface]
	state.Radio = get[string](radio, "Interface")
	state.Ready = get[uint32](radio, "State") >= deviceDisconnected
	return state
}

// hotspotOn returns the hotspot's activation on a device, if there is one.
func (all objects) hotspotOn(device dbus.ObjectPath) dbus.ObjectPath {
	active := get[dbus.ObjectPath](all[device][deviceInterface], "ActiveConnection")
	if get[string](all[active][activeInterface], "Id") != hotspotProfile {
		return ""
	}
	return active
}

// usable reports whether phones could reach the machine through device.
func (all objects) usable(device properties) bool {
	state := get[uint32](device, "State")
	configuredElsewhere := state == deviceUnmanaged && get[uint32](device, "InterfaceFlags")&flagCarrier != 0
	if state != deviceActivated && !configuredElsewhere {
		return false
	}
	ip := all[get[dbus.ObjectPath](device, "Ip4Config")][service+".IP4Config"]
	switch get[uint32](device, "DeviceType") {
	case typeEthernet, typeWiFi:
	case typeBond, typeVLAN, typeBridge:
		if get[string](ip, "Gateway") == "" { // a container's bridge leads nowhere
			return false
		}
	default:
		return false
	}
	for _, entry := range get[[]properties](ip, "AddressData") {
		if addr, err := netip.ParseAddr(get[string](entry, "address")); err == nil && addr.IsGlobalUnicast() {
			return true
		}
	}
	return false
}

// radio picks the Wi-Fi device: the one with the hotspot, else the first that is ready, else any.
// Only a device that can be an access point will do, because the hotspot is the way back in.
func (all objects) radio() dbus.ObjectPath {
	var best dbus.ObjectPath
	bestRank := 0
	for _, path := range all.devices() {
		if get[uint32](all[path][wirelessInterface], "WirelessCapabilities")&capableOfAP == 0 {
			continue
		}
		rank := 1
		if all.hotspotOn(path) != "" {
			rank = 3
		} else if get[uint32](all[path][deviceInterface], "State") >= deviceDisconnected {
			rank = 2
		}
		if rank > bestRank {
			best, bestRank = path, rank
		}
	}
	return best
}
