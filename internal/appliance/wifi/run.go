package wifi

import (
	"context"
	"errors"
	"net/netip"
	"slices"
	"time"

	"github.com/mandlibox/mandlibox/internal/appliance/wifi/internal/nm"
)

const (
	decideEvery = time.Second
	// rereadEvery catches what NetworkManager sends no cue for, such as phones joining the hotspot.
	rereadEvery = 10 * time.Second
	// answerTime lets the answer to the owner's request leave before the radio changes networks.
	answerTime = time.Second
)

// driver is [nm.Client], or a simulation of it in tests.
type driver interface {
	Changes() <-chan struct{}
	State(context.Context) (nm.State, error)
	Scan(ctx context.Context, hidden []string) ([]nm.AccessPoint, error)
	Known(context.Context) ([]nm.Profile, error)
	Joined(context.Context) (nm.Credentials, error)
	Join(context.Context, nm.Credentials) error
	Rejoin(context.Context, nm.Profile) error
	OpenHotspot(ctx context.Context, ssid, password string, address netip.Prefix) error
	CloseHotspot(ctx context.Context, reserve bool) error
	Phones(ctx context.Context, radio string) int
	Country(context.Context) string
	SetCountry(ctx context.Context, code string) error
	Close() error
}

// Run does the Manager's work until ctx ends. NetworkManager may be missing, late or restarted.
// The hotspot outlives Run, and the next Run adopts it.
func (m *Manager) Run(ctx context.Context) {
	w := worker{Manager: m, started: time.Now()}
	for {
		radio, err := m.dial()
		if errors.Is(err, errors.ErrUnsupported) {
			return
		}
		if err == nil {
			w.serve(ctx, radio)
		} else {
			w.complain("Wi-Fi cannot be managed", err)
		}
		if !sleep(ctx, rereadEvery) {
			return
		}
	}
}

// worker is the part of a Manager that only Run's goroutine touches.
type worker struct {
	*Manager
	started   time.Time
	radio     driver
	policy    policy
	state     nm.State
	knowsWiFi bool // there is a network that the box could join
	triedOwn  bool
	copied    string // the network whose password has been copied since it was joined
	announced Status
	complaint string
}

// serve returns when ctx ends or the bus is lost.
func (w *worker) serve(ctx context.Context, radio driver) {
	w.useDriver(radio)
	defer func() {
		w.useDriver(nil)
		_ = radio.Close() // the bus may be gone already
	}()
	decide, reread := time.NewTicker(decideEvery), time.NewTicker(rereadEvery)
	defer decide.Stop()
	defer reread.Stop()

	w.read(ctx)
	for {
		w.announce()
		select {
		case <-ctx.Done():
			return
		case _, open := <-radio.Changes():
			if !open {
				return
			}
			w.read(ctx)
		case <-reread.C:
			w.read(ctx)
		case network := <-w.joins:
			w.join(ctx, network)
			w.read(ctx)
		case <-decide.C:
			w.decide(ctx)
		}
	}
}

func (w *worker) useDriver(radio driver) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.radio, w.driver = radio, radio
}

// read refreshes the state and the status.
func (w *worker) read(ctx context.Context) {
	state, err := w.radio.State(ctx)
	if ctx.Err() != nil {
		return
	}
	if err != nil && time.Since(w.started) >= bootPatience { // at boot the box is often up first
		w.complain("Wi-Fi cannot be managed", err)
	}
	w.state = state
	available := w.config.Manage && state.Radio != ""
	phones, country := 0, ""
	if available {
		country = w.radio.Country(ctx)
		w.learn(ctx)
		if state.Hotspot {
			phones = w.radio.Phones(ctx, state.Radio)
		}
	}
	w.update(func(s *Status) {
		s.Available, s.Blocked, s.Country = available, available && !state.Ready, country
		s.Network, s.Hotspot, s.Phones = readable(state.Network), available && state.Hotspot, phones
		if s.Network != "" && s.Attempt.Outcome == Unreached {
			s.Attempt = Attempt{}
		}
	})
	if w.config.LoggedIn != nil && w.unreached() && w.config.LoggedIn() {
		w.Reached()
	}
}

// learn keeps the box's own copy of the network that it is on, or else finds out whether it knows any.
func (w *worker) learn(ctx context.Context) {
	if w.state.Network == "" {
		known, err := w.radio.Known(ctx)
		w.knowsWiFi, w.copied = err != nil || len(known)+len(w.own(known)) > 0, ""
		return
	}
	if w.copied == w.state.Network {
		return
	}
	if network, err := w.radio.Joined(ctx); err == nil && network.SSID == w.state.Network {
		w.copied = network.SSID
		w.changeMemory(func(saved *memory) bool {
			before := saved.Last.credentials()
			saved.Last = remember(network)
			return saved.Last.credentials() != before
		})
	}
}

func (m *Manager) unreached() bool {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.status.Network != "" && !slices.Contains(m.memory.Reached, m.status.Network)
}

func (w *worker) announce() {
	if status := w.Status(); status != w.announced {
		if was := w.announced; status.Hotspot != was.Hotspot || status.Network != was.Network {
			w.config.Log.Info("Wi-Fi", "network", status.Network, "hotspot", status.Hotspot)
		}
		w.announced = status
		w.config.Changed(status)
	}
}

func (w *worker) decide(ctx context.Context) {
	if !w.config.Manage {
		return
	}
	now := facts{
		online: w.state.Online, unreached: w.unreached() && !w.state.Cable, connecting: w.state.Connecting,
		nothingToJoin: !w.knowsWiFi && !w.state.Cable, ready: w.state.Ready, hotspot: w.state.Hotspot, lastUse: w.config.LastUse(),
	}
	w.mu.Lock()
	now.forced = w.settings.Forced
	if w.lastUse.After(now.lastUse) {
		now.lastUse = w.lastUse
	}
	w.mu.Unlock()

	switch w.policy.next(time.Now(), now) {
	case wait:
		if w.triedOwn || !now.ready || now.hotspot || now.forced {
			return
		}
		w.triedOwn = w.startWithOwn(ctx) || now.online
	case leaveUnreached:
		_, _ = w.scan(ctx, w.radio, nil)
		w.report(w.state.Network, errUnreached)
		w.open(ctx)
	case openHotspot:
		// The last chance to see what the owner could choose from; an old list will do otherwise.
		_, _ = w.scan(ctx, w.radio, nil)
		w.read(ctx)
		if slowCable := now.nothingToJoin && w.state.Cable; now.forced || (!w.state.Online && !slowCable) {
			w.open(ctx)
		}
	case closeHotspot:
		w.close(ctx, false)
	case seekKnown:
		w.seek(ctx)
	}
	w.read(ctx)
}

// complain logs a lasting fault once, and only where Wi-Fi was asked for.
func (w *worker) complain(what string, err error) {
	if complaint := what + err.Error(); w.config.Manage && complaint != w.complaint && !errors.Is(err, context.Canceled) {
		w.complaint = complaint
		w.config.Log.Warn(what, "error", err)
	}
}

// sleep reports whether the whole time passed before ctx ended.
func sleep(ctx context.Context, d time.Duration) bool {
	select {
	case <-ctx.Done():
		return false
	case <-time.After(d):
		return true
	}
}
