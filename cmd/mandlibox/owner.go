package main

import (
	"context"
	"os"
	"slices"
	"time"

	"github.com/mandlibox/mandlibox/internal/appliance/card"
	"github.com/mandlibox/mandlibox/internal/appliance/doctor"
	"github.com/mandlibox/mandlibox/internal/appliance/owner"
	"github.com/mandlibox/mandlibox/internal/appliance/owner/control"
	"github.com/mandlibox/mandlibox/internal/appliance/settings"
	"github.com/mandlibox/mandlibox/internal/appliance/stick"
	"github.com/mandlibox/mandlibox/internal/appliance/system"
	"github.com/mandlibox/mandlibox/internal/view"
)

// wireOwner stops no game: on a read-only card there can be no new PIN and no socket.
func (w *wiring) wireOwner() {
	w.owner.Rename, w.owner.WiFi, w.owner.Card = w.presence.Rename, w.wifi, w.card
	if system.CanPowerOff() {
		w.owner.PowerOff, w.owner.Journal = system.PowerOff, system.Journal
	}
	w.owner.Image, w.owner.Examine = w.flags.Image, w.examine
	w.box.UpdateSite(func(s *view.Site) { s.CardRuined = w.flags.Image && system.InMemory(w.dir) })
	w.wireStick()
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

func (w *wiring) wireStick() {
	if w.flags.Sticks == "" {
		return
	}
	w.owner.Stick = stick.New(stick.Config{
		Root: w.flags.Sticks, Dir: w.dir, Log: w.log,
		Backup:  func() ([]byte, error) { return w.web.Owner.Backup() },
		LastUse: w.lastUse,
		Changed: func(problem string) { w.box.UpdateSite(func(s *view.Site) { s.Stick = problem }) },
	})
	w.background(w.owner.Stick.Run)
}

func (w *wiring) lastUse() time.Time { return time.Now().Add(-w.box.Idle()) }

// examine gives doctor the box's own command line, and the port that it got.
func (w *wiring) examine(ctx context.Context) (string, []string, error) {
	host, _, _ := w.flags.HTTP()
	return doctor.Ask(ctx, slices.Concat(os.Args[1:], []string{"--listen", settings.Address(host, w.http.Port())}))
}

func (w *wiring) card() ([]byte, error) {
	hotspot, has := w.wifi.Hotspot()
	if !has {
		return nil, card.ErrNoHotspot
	}
	return card.For(hotspot, w.owner.Name(), w.http.Port()).PDF()
}
