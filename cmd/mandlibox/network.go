package main

import (
	"os"

	"github.com/mandlibox/mandlibox/internal/appliance/probe"
	"github.com/mandlibox/mandlibox/internal/appliance/site"
	"github.com/mandlibox/mandlibox/internal/appliance/system"
	"github.com/mandlibox/mandlibox/internal/appliance/wifi"
	"github.com/mandlibox/mandlibox/internal/view"
	"github.com/mandlibox/mandlibox/lan"
	"github.com/mandlibox/mandlibox/web"
)

func (w *wiring) wireNetwork() (err error) {
	terminal := site.NewInvitation(os.Stdout, w.flags.Interface)
	config := lan.Config{Name: w.owner.Name(), Interface: w.flags.Interface, Listen: w.http, Log: w.log}
	w.presence, err = lan.NewPresence(config, func(status lan.Status) {
		w.box.UpdateSite(func(s *view.Site) { site.Place(s, status) })
		terminal.Show(w.box.Site())
	})
	if err == nil {
		w.background(w.presence.Run)
	}
	return err
}

func (w *wiring) wireWiFi() {
	reachable := !w.http.Addr().IsLoopback()
	if w.flags.Hotspot && !reachable {
		w.log.Warn("the hotspot is off, because the box listens on loopback")
	}
	w.wifi = wifi.New(wifi.Config{
		Manage: w.flags.Hotspot && reachable, Dir: w.dir, Log: w.log,
		Hosts: probe.Hosts(), HostsFile: system.HostsFile(),
		LastUse:  w.lastUse,
		LoggedIn: system.LoggedIn, Changed: w.showWiFi,
	})
	if hotspot, has := w.wifi.Hotspot(); has {
		w.web.Hotspot = web.HotspotConfig{Address: hotspot.Address, Used: w.wifi.Used, Reached: w.wifi.Reached}
	}
	if reachable {
		w.background(w.wifi.Run)
	}
}

func (w *wiring) showWiFi(status wifi.Status) {
	hotspot, _ := w.wifi.Hotspot()
	w.box.UpdateSite(func(s *view.Site) {
		s.WiFi, s.Hotspot = status.Network, nil
		if status.Hotspot {
			s.WiFi = hotspot.Name
			s.Hotspot = &view.Hotspot{SSID: hotspot.Name, Password: hotspot.Password, Phones: status.Phones}
			switch attempt := status.Attempt; attempt.Outcome {
			case wifi.Trying, wifi.Joined:
			case wifi.Unreached:
				s.Hotspot.Unreached = attempt.Network
			default:
				s.Hotspot.NotJoined = attempt.Network
				s.Hotspot.WrongPassword = attempt.Outcome == wifi.WrongPassword || attempt.Outcome == wifi.PasswordOrWPA3
			}
		}
	})
}
