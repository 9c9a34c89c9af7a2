package doctor

import (
	"context"
	"net"
	"net/netip"
	"slices"

	"github.com/mandlibox/mandlibox/lan"
)

// askForName asks the network whether a box on this machine answers to name.
func askForName(ctx context.Context, name, iface string) (string, error) {
	addrs, err := net.InterfaceAddrs()
	if err != nil {
		return "", err
	}
	var own []netip.Addr
	for _, addr := range addrs {
		if prefix, err := netip.ParsePrefix(addr.String()); err == nil {
			own = append(own, prefix.Addr())
		}
	}
	boxes, err := lan.Find(ctx, iface)
	if err != nil {
		return "", err
	}
	return judgeName(name+".local", boxes, own)
}

func judgeName(wanted string, boxes []lan.Box, own []netip.Addr) (string, error) {
	boxes = slices.DeleteFunc(boxes, func(b lan.Box) bool { return !slices.Contains(own, b.Addresses[0]) })
	if len(boxes) == 0 {
		return "", fault("Let UDP port 5353 through this machine's firewall, and use the numeric address meanwhile.",
			"the box does not answer to %s", wanted)
	}
	if !slices.ContainsFunc(boxes, func(b lan.Box) bool { return b.Name == wanted }) {
		return "", fault("Use that, or give the box a name of its own.", "%s was taken, so the box answers to %s", wanted, boxes[0].Name)
	}
	return wanted + " answers", nil
}
