//go:build lab && linux

// Package badwifi checks the real program, and its real pages, over links that lose, delay and stop.
package badwifi

import (
	"testing"

	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/testing/boxtest"
	"github.com/mandlibox/mandlibox/internal/testing/lab/netns"
)

const (
	boxAddress = "192.168.77.10"
	boxURL     = "http://" + boxAddress
)

// house is a box, a machine on a perfect cable, and one on the Wi-Fi that a test spoils.
type house struct {
	t                *testing.T
	box, wired, wifi *netns.Host
}

func newHouse(t *testing.T) house {
	t.Helper()
	network := netns.NewNetwork(t)
	h := house{t, network.Host(boxAddress + "/24"), network.Host("192.168.77.20/24"), network.Host("192.168.77.30/24")}
	h.box.Start(boxtest.Build(t), "--listen", ":80", "--data", t.TempDir(), "--tls-listen", "off", "--voice-port", "0", "--screen", "off")
	client := boxtest.NewPhone(t, boxURL, h.wired.DialContext).Client
	netns.Eventually(t, "the box to start", func() bool { return boxtest.Ready(client, boxURL) })
	return h
}

func (h house) join(from *netns.Host, name string) *boxtest.Phone {
	h.t.Helper()
	return boxtest.NewPhone(h.t, boxURL, from.DialContext).Join("HOME", name)
}

// shortGame is the shortest of some made-up games that end as asked.
func shortGame(ending engine.Ending) []engine.Move {
	shortest := boxtest.GameEndingBy(ending, 0)
	for seed := range uint64(20) {
		if game := boxtest.GameEndingBy(ending, seed); len(game) < len(shortest) {
			shortest = game
		}
	}
	return shortest
}
