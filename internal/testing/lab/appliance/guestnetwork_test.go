//go:build lab && slow

package appliance

import (
	"time"

	"github.com/mandlibox/mandlibox/internal/appliance/wifi"
)

// onGuestNetwork has the box join a Wi-Fi on which no phone ever comes to it.
func (n *newcomers) onGuestNetwork() {
	guests := network{name: "Guests", password: "welcome, all"}
	n.pin = "161803"
	n.fillIn(map[string]string{"wifi name": guests.name, "wifi password": guests.password, "country": "NP", "pin": n.pin})
	n.plugInWithRadios(true)
	n.routerOn(guests)
	n.boxIsOn("Wi-Fi " + guests.name)
	joined := time.Now()
	n.Await("the box to leave", func() bool {
		time.Sleep(5 * time.Second)
		_, left := n.Try("iw dev wlan0 info | grep 'type AP'")
		return left
	})
	n.t.Logf("the box left after %s", time.Since(joined).Round(time.Second))

	shown := n.hotspotOnScreen()
	n.phoneJoins(shown.network)
	page := n.owner(shown.url)
	if got := page.wifi().Attempt; got != (wifi.Attempt{Network: guests.name, Outcome: wifi.Unreached}) {
		n.t.Errorf("the owner is told %+v", got)
	}
	n.routerOn(home())
	page.ask("wifi/join", map[string]any{"name": home().name, "password": home().password})
	n.boxIsOn("Wi-Fi " + home().name)
	n.phoneJoins(home())
	n.play(atHome)

	// As a power cut has been known to leave them.
	n.Run("truncate --no-create --size=0 /data/wifi/* && sync")
	n.PowerCut()
	n.plugInWithRadios(false)
	n.routerOn(home())
	n.boxIsOn("Wi-Fi " + home().name)
	n.expect(n.Run("journalctl -b -u mandlibox -o cat"), "+05:45 level=") // Nepal's time
}
