package main

import (
	"github.com/mandlibox/mandlibox/internal/appliance/card"
	"github.com/mandlibox/mandlibox/internal/appliance/owner"
	"github.com/mandlibox/mandlibox/internal/appliance/owner/control"
	"github.com/mandlibox/mandlibox/internal/appliance/system"
)

// wireOwner stops no game: on a read-only card there can be no new PIN and no socket.
func (w *wiring) wireOwner() {
	w.owner.Rename, w.owner.WiFi, w.owner.Card = w.presence.Rename, w.wifi, w.card
	if system.CanPowerOff() {
		w.owner.PowerOff = system.PowerOff
	}
	w.owner.ShowLanguage()
	o := owner.New(w.owner)
	w.web.Owner = o
	if _, err := owner.PIN(w.dir); err != nil {
		w.log.Warn("the owner's page has no PIN yet", "problem", err)
	}
	stop, err := control.Serve(w.dir, o)
	if err != nil {
		w.log.Warn("commands cannot reach the running box", "problem", err)
		return
	}
	w.atShutdown(stop)
}

func (w *wiring) card() ([]byte, error) {
	hotspot, has := w.wifi.Hotspot()
	if !has {
		return nil, card.ErrNoHotspot
	}
	return card.For(hotspot, w.owner.Name(), w.http.Port()).PDF()
}
