package lan

import (
	"errors"
	"fmt"
	"net/netip"
	"strings"

	"github.com/mandlibox/mandlibox/lan/internal/ifaces"
)

// CheckAddress says which address phones are given, on iface if that is not
// empty. A fault says what to do about it.
func CheckAddress(iface string) (found string, fault error) {
	chosen, err := connected(iface)
	if err != nil {
		return "", err
	}
	found = fmt.Sprintf("%s on %s", chosen[0].IPv4()[0], chosen[0].Name)
	if len(chosen) > 1 {
		found += fmt.Sprintf(" (if the phones are on %s, use --interface)", names(chosen[1:], " or "))
	}
	return found, nil
}

// connected returns the interfaces that phones may be on, or why there are none.
func connected(iface string) ([]ifaces.Interface, error) {
	list, err := ifaces.List()
	if err != nil {
		return nil, err
	}
	if chosen := ifaces.Choose(list, iface, netip.Addr{}); len(chosen) > 0 {
		return chosen, nil
	}
	return nil, whyNotConnected(list, iface)
}

func whyNotConnected(list []ifaces.Interface, iface string) error {
	if iface != "" {
		advice := "connect it, or leave out --interface"
		if others := ifaces.Choose(list, "", netip.Addr{}); len(others) > 0 {
			advice = "connect it, or use " + names(others, " or ")
		}
		return fmt.Errorf("there is no interface %q with an IPv4 address: %s", iface, advice)
	}
	var virtual []ifaces.Interface
	for _, i := range list {
		if addrs := i.IPv4(); len(addrs) > 0 && addrs[0].IsLinkLocalUnicast() {
			return fmt.Errorf("%s is connected, but no router has given it an address: restart the router", i.Name)
		} else if len(addrs) > 0 {
			virtual = append(virtual, i)
		}
	}
	if len(virtual) > 0 {
		return fmt.Errorf("only VPNs and virtual networks are connected (%s): join the home network, or choose one with --interface",
			names(virtual, ", "))
	}
	return errors.New("there is no network: plug in a cable or join the Wi-Fi")
}

func names(list []ifaces.Interface, separator string) string {
	var names []string
	for _, i := range list {
		names = append(names, i.Name)
	}
	return strings.Join(names, separator)
}
