// Package wifi keeps the box within reach. Through NetworkManager it opens a hotspot when there is
// no network, returns to a known network when it can, and joins the one that the owner chooses.
package wifi

import (
	"context"
	"errors"
	"log/slog"
	"sync"
	"time"

	"github.com/mandlibox/mandlibox/internal/appliance/wifi/internal/nm"
)

// Why a request is refused.
var (
	ErrUnavailable = errors.New("this box does not manage its Wi-Fi")
	ErrBusy        = errors.New("the box is still trying another network")
	ErrName        = errors.New("a Wi-Fi name has 1 to 32 bytes")
	ErrPassword    = errors.New("a Wi-Fi password has 8 to 63 characters")
	ErrCountry     = errors.New("a country is given by its two letters, such as IN or NP")
)

// Config sets up a [Manager].
type Config struct {
	// Manage allows changes. Without it the Manager only learns the Wi-Fi network's name.
	Manage bool
	// Dir keeps the hotspot's name and password.
	Dir string
	// Hosts are names that lead to the box on the hotspot. They are written to HostsFile,
	// if that is set, for NetworkManager's dnsmasq to read.
	Hosts     []string
	HostsFile string
	// LastUse says when someone last used the game. The hotspot is not interrupted soon after.
	LastUse func() time.Time
	// LoggedIn, if set, reports that someone has a shell on the machine, whom the hotspot would cut off.
	LoggedIn func() bool
	// Changed is called from [Manager.Run] with each new status.
	Changed func(Status)
	Log     *slog.Logger
}

// Status is how the box's Wi-Fi stands. It holds no secret.
type Status struct {
	Available bool    `json:"available"` // Wi-Fi is managed, and there is a radio
	Blocked   bool    `json:"blocked"`   // the radio is off, most often for want of a country
	Country   string  `json:"country"`
	Network   string  `json:"network"` // the Wi-Fi network that the box is on
	Hotspot   bool    `json:"hotspot"` // the hotspot is open
	Forced    bool    `json:"forced"`
	Phones    int     `json:"phones"` // devices on the hotspot
	Attempt   Attempt `json:"attempt,omitzero"`
}

// Attempt is the latest try at a network, the owner's or the box's own.
type Attempt struct {
	Network string  `json:"network"`
	Outcome Outcome `json:"outcome"`
}

// Outcome is how an [Attempt] went.
type Outcome string

// The outcomes.
const (
	Trying         Outcome = "trying"
	Joined         Outcome = "joined"
	WrongPassword  Outcome = "wrong_password"
	PasswordOrWPA3 Outcome = "password_or_wpa3" // on a router with WPA2 and WPA3, nothing tells which it was
	Unreached      Outcome = "unreached"        // the box joined, but no phone came, so it left
	NotFound       Outcome = "not_found"
	NoAddress      Outcome = "no_address"  // the router let the box in but gave it no address
	Unsupported    Outcome = "unsupported" // WEP, or a company's login
	Failed         Outcome = "failed"
)

// Network is a Wi-Fi network in range.
type Network struct {
	Name     string `json:"name"`
	Strength int    `json:"strength"` // percent
	Secured  bool   `json:"secured"`  // it takes a password
}

// Manager looks after the Wi-Fi. Its methods are safe for concurrent use.
type Manager struct {
	config Config
	dial   func() (driver, error)
	joins  chan nm.Credentials // the one request that Run has yet to take

	mu       sync.Mutex // guards the rest, and is never held across a call to NetworkManager
	driver   driver     // nil while there is no bus
	settings settings
	memory   memory
	status   Status
	joining  bool
	inRange  []Network
	lastUse  time.Time
}

// New makes the hotspot's name and password if they are needed and new. Nothing else happens before Run.
func New(config Config) *Manager {
	m := &Manager{
		config: config,
		dial:   func() (driver, error) { return nm.Dial() },
		joins:  make(chan nm.Credentials, 1),
	}
	if config.Manage {
		m.settings, m.memory = loadSettings(config.Dir, config.Log), readMemory(config.Dir)
		m.status.Forced = m.settings.Forced
	}
	return m
}

// Hotspot returns the box's own network, open or not; false if the box does not manage its Wi-Fi.
func (m *Manager) Hotspot() (Hotspot, bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.settings.Hotspot, m.config.Manage
}

// Status answers at once.
func (m *Manager) Status() Status {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.status
}

// Networks lists the networks in range, strongest first, which takes some seconds. A scan would
// disturb the phones on the hotspot, so the list is then the one from just before the hotspot opened.
func (m *Manager) Networks(ctx context.Context) ([]Network, error) {
	radio, status, err := m.ask()
	if err != nil {
		return nil, err
	}
	if !status.Hotspot && !status.Blocked && status.Attempt.Outcome != Trying {
		if _, err := m.scan(ctx, radio, nil); err != nil {
			return nil, err
		}
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	return append([]Network{}, m.inRange...), nil
}

// Join moves the box to a network; password is empty for an open one. It returns before anything
// changes, since the phone that asked is about to lose the box. [Status.Attempt] tells the rest.
// After a failure the box is back where it was, or on its hotspot.
func (m *Manager) Join(name, password string, hidden bool) error {
	_, status, err := m.ask()
	switch {
	case err != nil:
		return err
	case status.Blocked:
		return ErrUnavailable
	}
	if err := checkNetwork(name, password); err != nil {
		return err
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.joining {
		return ErrBusy
	}
	m.joining = true
	m.status.Attempt = Attempt{Network: name, Outcome: Trying}
	m.joins <- nm.Credentials{SSID: name, Password: password, Hidden: hidden}
	return nil
}

// Force keeps the hotspot open whatever networks there are, across restarts, or ends that.
// Like Join it returns before anything changes.
func (m *Manager) Force(forced bool) error {
	if _, _, err := m.ask(); err != nil {
		return err
	}
	m.setForced(forced)
	return nil
}

// SetCountry sets the country whose radio rules apply, by its ISO 3166 code, and unblocks the radio.
func (m *Manager) SetCountry(ctx context.Context, code string) error {
	radio, _, err := m.ask()
	if err != nil {
		return err
	}
	if code, err = CountryCode(code); err != nil {
		return err
	}
	if err := radio.SetCountry(ctx, code); err != nil {
		return err
	}
	m.update(func(s *Status) { s.Country = code })
	return nil
}

// Used counts as a use of the game that [Config.LastUse] does not know of.
func (m *Manager) Used() {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.lastUse = time.Now()
}

// ask begins a request of the owner's, which holds the hotspot open as playing does.
func (m *Manager) ask() (driver, Status, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.driver == nil || !m.status.Available {
		return nil, Status{}, ErrUnavailable
	}
	m.lastUse = time.Now()
	return m.driver, m.status, nil
}

// setForced takes effect even if it cannot be saved.
func (m *Manager) setForced(forced bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.settings.Forced == forced {
		return
	}
	m.settings.Forced, m.status.Forced = forced, forced
	if err := m.settings.write(m.config.Dir); err != nil {
		m.config.Log.Warn("whether the hotspot is forced will be forgotten at a restart", "error", err)
	}
}

func (m *Manager) update(change func(*Status)) {
	m.mu.Lock()
	defer m.mu.Unlock()
	change(&m.status)
}
