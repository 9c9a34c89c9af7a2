package wifi

import (
	"context"
	"errors"
	"log/slog"
	"net/netip"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/mandlibox/mandlibox/internal/appliance/wifi/internal/nm"
)

type router struct {
	password  string
	security  nm.Security
	hidden    bool
	noAddress bool
	mixed     bool
	strength  int
}

// air simulates one radio and the routers around it. The lab does the same with NetworkManager itself.
type air struct {
	mu      sync.Mutex
	routers map[string]router
	known   map[string]nm.Credentials
	joined  string
	hotspot bool
	deaf    bool // scans fail
	opened  int
	country string
	lastUse time.Time
	changes chan struct{}
}

func newAir() *air {
	return &air{routers: map[string]router{}, known: map[string]nm.Credentials{}, changes: make(chan struct{}, 1)}
}

func (a *air) do(change func()) {
	a.mu.Lock()
	defer a.mu.Unlock()
	change()
}

func (a *air) switchOn(name, password string) {
	a.do(func() { a.routers[name] = router{password: password, security: nm.WPA2} })
}

func (a *air) remember(name, password string) {
	a.known[name] = nm.Credentials{SSID: name, Password: password, Security: nm.WPA2}
}

// run starts a Manager on a; stop ends it early.
func (a *air) run(t *testing.T, config Config) (m *Manager, stop func()) {
	if config.Dir == "" {
		config.Dir = t.TempDir()
	}
	config.Log = slog.New(slog.DiscardHandler)
	config.Changed = func(Status) {}
	config.LastUse = func() (last time.Time) { a.do(func() { last = a.lastUse }); return last }
	m = New(config)
	m.dial = func() (driver, error) { return a, nil }
	ctx, cancel := context.WithCancel(t.Context())
	var running sync.WaitGroup
	running.Go(func() { m.Run(ctx) })
	stop = func() { cancel(); running.Wait() }
	t.Cleanup(stop)
	synctest.Wait()
	return m, stop
}

func (a *air) Changes() <-chan struct{}           { return a.changes }
func (a *air) Close() error                       { return nil }
func (a *air) Phones(context.Context, string) int { return 2 }

func (a *air) Country(context.Context) (code string) {
	a.do(func() { code = a.country })
	return code
}

func (a *air) SetCountry(_ context.Context, code string) error {
	a.do(func() { a.country = code })
	return nil
}

func (a *air) State(context.Context) (state nm.State, _ error) {
	a.do(func() {
		state = nm.State{Online: a.joined != "", Network: a.joined, Radio: "wlan0", Ready: true, Hotspot: a.hotspot}
	})
	return state, nil
}

func (a *air) Scan(_ context.Context, hidden []string) (found []nm.AccessPoint, err error) {
	time.Sleep(3 * time.Second)
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.hotspot || a.deaf {
		return nil, errors.New("the radio cannot scan now")
	}
	for name, r := range a.routers {
		if !r.hidden || slices.Contains(hidden, name) {
			point := nm.AccessPoint{SSID: name, Security: r.security, Strength: r.strength, Mixed: r.mixed}
			found = append(found, point, point) // on both bands
		}
	}
	return found, nil
}

func (a *air) Known(context.Context) (known []nm.Profile, _ error) {
	a.do(func() {
		for _, network := range a.known {
			known = append(known, nm.Profile{SSID: network.SSID, Hidden: network.Hidden})
		}
	})
	return known, nil
}

func (a *air) Join(_ context.Context, network nm.Credentials) error {
	a.do(func() { a.joined, a.hotspot = "", false })
	time.Sleep(5 * time.Second)
	a.mu.Lock()
	defer a.mu.Unlock()
	switch r, inRange := a.routers[network.SSID]; {
	case !inRange || r.security != network.Security || (r.hidden && !network.Hidden):
		return nm.ErrNotFound
	case r.password != network.Password:
		return nm.ErrPassword
	case r.noAddress:
		return nm.ErrNoAddress
	}
	a.joined, a.known[network.SSID] = network.SSID, network
	return nil
}

func (a *air) Joined(context.Context) (network nm.Credentials, _ error) {
	a.do(func() { network = a.known[a.joined] })
	return network, nil
}

func (a *air) Rejoin(ctx context.Context, profile nm.Profile) error {
	var network nm.Credentials
	a.do(func() { network = a.known[profile.SSID] })
	return a.Join(ctx, network)
}

func (a *air) OpenHotspot(context.Context, string, string, netip.Prefix) error {
	a.do(func() { a.joined, a.hotspot, a.opened = "", true, a.opened+1 })
	return nil
}

func (a *air) CloseHotspot(context.Context, bool) error {
	a.do(func() { a.hotspot = false })
	return nil
}
