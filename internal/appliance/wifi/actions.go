package wifi

import (
	"cmp"
	"context"
	"errors"
	"os"
	"slices"
	"strings"

	"github.com/mandlibox/mandlibox/internal/appliance/wifi/internal/nm"
)

var (
	errUnsupported    = errors.New("the network uses WEP or a company's login")
	errPasswordOrWPA3 = errors.New("the password was refused, or the radio failed at WPA3")
	errUnreached      = errors.New("no phone has reached the box there")
)

func (w *worker) open(ctx context.Context) {
	hotspot, _ := w.Hotspot()
	if file := w.config.HostsFile; file != "" {
		// dnsmasq reads it as nobody, so the service's umask must not apply.
		err := errors.Join(os.WriteFile(file, hotspot.hosts(w.config.Hosts), 0o600), os.Chmod(file, 0o644)) //nolint:gosec // public names
		if err != nil {
			w.complain("phones may leave the hotspot for having no internet", err)
		}
	}
	if err := w.radio.OpenHotspot(ctx, hotspot.Name, hotspot.Password, hotspot.prefix()); err != nil {
		w.complain("the hotspot did not open", err)
	}
}

// close reserves the radio for a caller that goes on to activate something.
func (w *worker) close(ctx context.Context, reserve bool) {
	if err := w.radio.CloseHotspot(ctx, reserve); err != nil {
		w.complain("the hotspot did not close", err)
	} else if w.config.HostsFile != "" {
		_ = os.Remove(w.config.HostsFile) // it is not there unless the hotspot was open
	}
}

// seek goes back to a known network if one is in range and lets the box in, else to the hotspot.
// A box that knows no network never interrupts its hotspot.
func (w *worker) seek(ctx context.Context) {
	known, err := w.radio.Known(ctx)
	own := w.own(known)
	if err != nil || len(known)+len(own) == 0 || !sleep(ctx, answerTime) {
		return
	}
	hidden := probeNames(own)
	for _, profile := range known {
		if profile.Hidden {
			hidden = append(hidden, profile.SSID)
		}
	}
	w.close(ctx, true)
	inRange, err := w.scan(ctx, w.radio, hidden)
	if err != nil {
		w.complain("looking for a known network", err)
	}
	if w.tryOwn(ctx, own, inRange) {
		return
	}
	// Strongest first. A scan can miss a hidden network, so those are tried even unseen.
	rank := func(profile nm.Profile) int {
		if i := slices.IndexFunc(inRange, func(point nm.AccessPoint) bool { return point.SSID == profile.SSID }); i >= 0 {
			return i
		}
		return len(inRange)
	}
	slices.SortStableFunc(known, func(a, b nm.Profile) int { return rank(a) - rank(b) })
	for _, profile := range known {
		if (profile.Hidden || rank(profile) < len(inRange)) && w.report(profile.SSID, w.radio.Rejoin(ctx, profile)) {
			return
		}
	}
	w.open(ctx)
}

// startWithOwn tries the networks that NetworkManager will not. It is not done if it saw none:
// a scan can miss one, and the router may be starting too.
func (w *worker) startWithOwn(ctx context.Context) (done bool) {
	known, err := w.radio.Known(ctx)
	own := w.own(known)
	if err != nil || len(own) == 0 {
		return true
	}
	inRange, _ := w.scan(ctx, w.radio, probeNames(own))
	w.tryOwn(ctx, own, inRange)
	return slices.ContainsFunc(own, func(network nm.Credentials) bool { _, seen := find(inRange, network.SSID); return seen })
}

func probeNames(networks []nm.Credentials) (names []string) {
	for _, network := range networks {
		names = append(names, probeName(network.SSID))
	}
	return names
}

// tryOwn reports whether it joined one of the networks. A given one that fails is not tried again,
// because each try takes the box off a network that works.
func (w *worker) tryOwn(ctx context.Context, own []nm.Credentials, inRange []nm.AccessPoint) bool {
	for _, network := range own {
		point, seen := find(inRange, network.SSID)
		if !seen {
			continue
		}
		err := w.joinPoint(ctx, point, network)
		if ctx.Err() != nil {
			return false
		}
		w.changeMemory(func(saved *memory) bool {
			if saved.Given.credentials() != network || errors.Is(err, nm.ErrNotFound) {
				return false
			}
			saved.Given = remembered{}
			if err == nil || len(saved.Last.SSID) == 0 {
				saved.Last = remember(network)
			}
			return true
		})
		if w.report(point.SSID, err) {
			return true
		}
	}
	return false
}

// join carries out the owner's request. A failure leads back to where the owner's phone is.
func (w *worker) join(ctx context.Context, network nm.Credentials) {
	w.announce()
	before := w.state
	if !sleep(ctx, answerTime) {
		return
	}
	w.close(ctx, true)
	err := w.tryNetwork(ctx, network)
	w.mu.Lock()
	w.joining = false
	w.status.Attempt = Attempt{Network: network.SSID, Outcome: outcome(err)}
	w.mu.Unlock()
	if err == nil {
		w.setForced(false)
		w.changeMemory(func(saved *memory) bool { saved.Given = remembered{}; return true })
		return
	}
	w.config.Log.Warn("joining a Wi-Fi network", "network", network.SSID, "error", err)
	if before.Hotspot || !w.goBack(ctx, before.Network) {
		w.open(ctx)
	}
}

func (w *worker) tryNetwork(ctx context.Context, network nm.Credentials) error {
	// Asking by name also finds a hidden network that the owner did not know to be one.
	inRange, err := w.scan(ctx, w.radio, []string{probeName(network.SSID)})
	point, seen := find(inRange, network.SSID)
	if !seen {
		if !network.Hidden && err == nil { // otherwise only a real attempt can tell
			return nm.ErrNotFound
		}
		point.SSID = network.SSID
	}
	return w.joinPoint(ctx, point, network)
}

func probeName(name string) string { return name[:min(len(name), 32)] }

// find gives the network of that name, or failing that the one that was probably meant.
func find(inRange []nm.AccessPoint, name string) (nm.AccessPoint, bool) {
	i := slices.IndexFunc(inRange, func(point nm.AccessPoint) bool { return readable(point.SSID) == readable(name) })
	if i < 0 {
		i = slices.IndexFunc(inRange, func(point nm.AccessPoint) bool { return alike(point.SSID, name) })
	}
	if i < 0 {
		return nm.AccessPoint{}, false
	}
	return inRange[i], true
}

func (w *worker) joinPoint(ctx context.Context, point nm.AccessPoint, network nm.Credentials) error {
	network.SSID, network.Security = point.SSID, point.Security
	switch {
	case network.Security == nm.Unsupported:
		return errUnsupported
	case takesPassword(network.Security) && network.Password == "":
		return nm.ErrPassword
	case !takesPassword(network.Security) && network.Password != "":
		network.Security = nm.WPA2 // never an open network that has taken the same name
	}
	err := w.radio.Join(ctx, network)
	if point.Mixed && errors.Is(err, nm.ErrPassword) {
		return errPasswordOrWPA3
	}
	w.copied = "" // the password may be new, and the name the same
	return err
}

// goBack reports whether the box is on a network again: the one named, or a cable.
func (w *worker) goBack(ctx context.Context, ssid string) bool {
	state, _ := w.radio.State(ctx)
	if state.Online && (ssid == "" || state.Network == ssid) {
		return true
	}
	known, _ := w.radio.Known(ctx) // with none, it is the hotspot
	return slices.ContainsFunc(known, func(profile nm.Profile) bool {
		return profile.SSID == ssid && w.radio.Rejoin(ctx, profile) == nil
	})
}

// report records an attempt of the box's own, unless the owner's is waiting, and says if it worked.
func (w *worker) report(ssid string, err error) bool {
	if errors.Is(err, nm.ErrNotFound) {
		return false // no news, away from home
	}
	w.mu.Lock()
	if !w.joining {
		w.status.Attempt = Attempt{Network: readable(ssid), Outcome: outcome(err)}
	}
	w.mu.Unlock()
	if errors.Is(err, errUnreached) {
		w.complain("leaving the Wi-Fi", err)
	} else if err != nil {
		w.complain("returning to a known network", err)
	}
	return err == nil
}

// scan gives one access point for each name in range, strongest first, and keeps the list for the owner.
func (m *Manager) scan(ctx context.Context, radio driver, hidden []string) ([]nm.AccessPoint, error) {
	points, err := radio.Scan(ctx, hidden)
	if err != nil {
		return nil, err
	}
	slices.SortFunc(points, func(a, b nm.AccessPoint) int {
		return cmp.Or(b.Strength-a.Strength, strings.Compare(a.SSID, b.SSID))
	})
	var distinct []nm.AccessPoint
	var networks []Network
	for _, point := range points {
		if !slices.ContainsFunc(distinct, func(seen nm.AccessPoint) bool { return seen.SSID == point.SSID }) {
			distinct = append(distinct, point)
			secured := takesPassword(point.Security) || point.Security == nm.Unsupported
			networks = append(networks, Network{Name: readable(point.SSID), Strength: point.Strength, Secured: secured})
		}
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	m.inRange = networks
	return distinct, nil
}

func takesPassword(security nm.Security) bool { return security == nm.WPA2 || security == nm.WPA3 }

func outcome(err error) Outcome {
	switch {
	case err == nil:
		return Joined
	case errors.Is(err, nm.ErrPassword):
		return WrongPassword
	case errors.Is(err, errPasswordOrWPA3):
		return PasswordOrWPA3
	case errors.Is(err, errUnreached):
		return Unreached
	case errors.Is(err, nm.ErrNotFound):
		return NotFound
	case errors.Is(err, nm.ErrNoAddress):
		return NoAddress
	case errors.Is(err, errUnsupported):
		return Unsupported
	default:
		return Failed
	}
}
