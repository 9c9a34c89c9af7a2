package doctor

import (
	"context"
	"net"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/mandlibox/mandlibox/internal/appliance/wifi"
	"github.com/mandlibox/mandlibox/internal/saved"
	"github.com/mandlibox/mandlibox/lan"
	"github.com/mandlibox/mandlibox/store"
)

// expect returns a function that takes a check's answer, and looks for want in its line of the report.
func expect(t *testing.T, verdict, want string) func(string, error) {
	return func(found string, fault error) {
		t.Helper()
		var out strings.Builder
		faults := report(t.Context(), &out, []check{{"thing", func(context.Context) (string, error) { return found, fault }}})
		report := out.String()
		if !strings.HasPrefix(report, verdict) || !strings.Contains(report, want) || (faults == 1) != (verdict == "FAULT") {
			t.Errorf("got %d faults and %q, want %s with %q", faults, report, verdict, want)
		}
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestClock(t *testing.T) {
	made := time.Date(2026, 3, 1, 12, 0, 0, 0, time.UTC)
	expect(t, "ok", "1 March 2029")(clock(made.AddDate(3, 0, 0), made))
	expect(t, "FAULT", "date --set")(clock(time.Unix(0, 0), made))
	expect(t, "FAULT", "decades")(clock(made.AddDate(70, 0, 0), made))
}

func TestPower(t *testing.T) {
	firmware := func(flags string) (string, error) { return power("throttled=0x"+flags+"\n", fstest.MapFS{}) }
	sensor := func(name, alarm string) fstest.MapFS {
		return fstest.MapFS{
			"class/hwmon/hwmon1/name":            {Data: []byte(name + "\n")},
			"class/hwmon/hwmon1/in0_lcrit_alarm": {Data: []byte(alarm + "\n")},
		}
	}
	expect(t, "ok", "no under-voltage")(firmware("0"))
	expect(t, "ok", "no under-voltage")(firmware("80008")) // only hot
	expect(t, "FAULT", "is too low")(firmware("50005"))
	expect(t, "FAULT", "has been too low")(firmware("50000"))
	expect(t, "ok", "no under-voltage")(power("", sensor("rpi_volt", "0")))
	expect(t, "FAULT", "power supply")(power("", sensor("rpi_volt", "1")))
	expect(t, "ok", "not measured")(power("", sensor("coretemp", "1")))
}

func TestWiFi(t *testing.T) {
	expect(t, "ok", "cable")(checkRadio(wifi.Radio{}, true))
	expect(t, "ok", "NP")(checkRadio(wifi.Radio{Present: true, Country: "NP"}, false))
	expect(t, "ok", "not blocked")(checkRadio(wifi.Radio{Present: true, Managed: true}, true))
	expect(t, "FAULT", "NetworkManager")(checkRadio(wifi.Radio{Present: true}, true))
	expect(t, "FAULT", "mandlibox-country@")(checkRadio(wifi.Radio{Present: true, SoftBlocked: true}, true))
	expect(t, "FAULT", "switch")(checkRadio(wifi.Radio{Present: true, HardBlocked: true}, true))
}

func TestPorts(t *testing.T) {
	server := httptest.NewServer(http.NotFoundHandler())
	defer server.Close()
	address := server.Listener.Addr().String()
	voice, err := net.ListenPacket("udp", "127.0.0.1:0")
	must(t, err)
	defer voice.Close()
	taken := []port{{"--listen", "tcp", address}, {"--voice-port", "udp", voice.LocalAddr().String()}}
	free := []port{{"--listen", "tcp", "127.0.0.1:0"}}

	expect(t, "ok", "listening on")(tryPorts(taken, true))
	expect(t, "FAULT", "change --voice-port")(tryPorts(taken, false))
	expect(t, "ok", "free")(tryPorts(free, false))
	expect(t, "FAULT", "nothing listens")(tryPorts(free, true))
	expect(t, "FAULT", "404")(answers(t.Context(), "127.0.0.1", server.Listener.Addr().(*net.TCPAddr).AddrPort().Port()))
}

func TestStorage(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "data")
	expect(t, "ok", "will be made")(checkStorage(t.Context(), dir))
	must(t, os.Mkdir(dir, 0o700))
	expect(t, "ok", "nothing yet")(checkStorage(t.Context(), dir))

	use := func() {
		s, err := store.Open(dir)
		must(t, err)
		must(t, s.Save(saved.Change{Code: "HOME", Table: []byte("{}"), Games: map[int][]byte{1: []byte("{}")}}))
		must(t, s.Close())
	}
	use()
	expect(t, "ok", "rooms: 1, games: 1")(checkStorage(t.Context(), dir))
	must(t, os.Truncate(filepath.Join(dir, "mandlibox.db"), 9000))
	expect(t, "FAULT", "last good backup")(checkStorage(t.Context(), dir))
	use()
	expect(t, "FAULT", "damaged-000001.db")(checkStorage(t.Context(), dir))
}

func TestName(t *testing.T) {
	here, there := []netip.Addr{netip.MustParseAddr("192.168.1.5")}, []netip.Addr{netip.MustParseAddr("192.168.1.6")}
	judge := func(ours, theirs string) (string, error) {
		return judgeName("mandli.local", []lan.Box{{Name: theirs, Addresses: there}, {Name: ours, Addresses: here}}, here)
	}
	expect(t, "ok", "mandli.local answers")(judge("mandli.local", "mandli-2.local"))
	expect(t, "FAULT", "answers to mandli-2.local")(judge("mandli-2.local", "mandli.local"))
	expect(t, "FAULT", "firewall")(judgeName("mandli.local", []lan.Box{{Name: "mandli.local", Addresses: there}}, here))
}
