package lan

import (
	"net/netip"
	"strings"
	"testing"

	"github.com/mandlibox/mandlibox/lan/internal/ifaces"
)

func only(name, prefix string) []ifaces.Interface {
	return []ifaces.Interface{{Name: name, Prefixes: []netip.Prefix{netip.MustParsePrefix(prefix)}}}
}

func TestWhyNotConnected(t *testing.T) {
	for want, err := range map[string]error{
		"plug in a cable":          whyNotConnected(only("eth0", "fe80::1/64"), ""),
		"restart the router":       whyNotConnected(only("eth0", "169.254.1.1/16"), ""),
		"are connected (docker0)":  whyNotConnected(only("docker0", "172.17.0.1/16"), ""),
		"connect it, or use wlan0": whyNotConnected(only("wlan0", "192.168.1.5/24"), "wlan"),
		"or leave out --interface": whyNotConnected(nil, "wlan0"),
	} {
		if !strings.Contains(err.Error(), want) {
			t.Errorf("%q does not say %q", err, want)
		}
	}
}
