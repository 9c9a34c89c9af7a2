// Package settings is what the flags say of a box, and what follows from that. The box and the
// commands that look after it read them here, so that they agree.
package settings

import (
	"cmp"
	"errors"
	"fmt"
	"net"
	"net/url"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"

	"github.com/mandlibox/mandlibox/lan"
)

// What a box has unless it is told otherwise.
const (
	DefaultName    = "mandli"
	DefaultTLSPort = "8443"
)

// Box has a field for each flag, as it was typed.
type Box struct {
	Listen, TLSListen string
	VoicePort         uint16
	Data              string
	// Name is empty by default, so that the owner's page can tell whether a flag has fixed it.
	Name            string
	Interface       string
	Screen          string
	Sound           string
	Times           string
	PublicURL       string
	TLSCert, TLSKey string
	Hotspot         bool
	Sticks          string
	Image           bool
}

// HTTP splits --listen.
func (b *Box) HTTP() (host string, port uint16, err error) {
	host, port, ok := split(b.Listen)
	if !ok {
		return "", 0, fmt.Errorf("--listen takes an address such as :8080, not %q", b.Listen)
	}
	return host, port, nil
}

// HTTPSOff reports that there is to be no HTTPS.
func (b *Box) HTTPSOff() bool { return b.TLSListen == "off" }

// HTTPS splits --tls-listen, for a box whose HTTP is on httpHost.
func (b *Box) HTTPS(httpHost string) (host string, port uint16, err error) {
	host, port, ok := split(cmp.Or(b.TLSListen, ":"+DefaultTLSPort))
	if !ok {
		return "", 0, fmt.Errorf("--tls-listen takes an address such as :8443, or off, not %q", b.TLSListen)
	}
	if host = cmp.Or(host, httpHost); IsLoopback(httpHost) && !IsLoopback(host) {
		return "", 0, errors.New("--listen is on loopback, so --tls-listen must be too")
	}
	return host, port, nil
}

func split(address string) (host string, port uint16, ok bool) {
	host, digits, err := net.SplitHostPort(address)
	number, notNumber := strconv.ParseUint(digits, 10, 16)
	return host, uint16(number), err == nil && notNumber == nil
}

// Address is the opposite of splitting.
func Address(host string, port uint16) string {
	return net.JoinHostPort(host, strconv.Itoa(int(port)))
}

// IsLoopback reports whether a host to listen on keeps the box on this machine.
func IsLoopback(host string) bool { return host == "localhost" || net.ParseIP(host).IsLoopback() }

// FixedName is --name as the box answers to it, or empty.
func (b *Box) FixedName() (string, error) {
	if b.Name == "" {
		return "", nil
	}
	name, err := lan.CleanName(b.Name)
	if err != nil {
		return "", fmt.Errorf("--name: %w", err)
	}
	return name, nil
}

// Origin is --public-url with no trailing slash, or empty.
func (b *Box) Origin() (string, error) {
	if b.PublicURL == "" {
		return "", nil
	}
	u, err := url.Parse(strings.TrimSpace(b.PublicURL))
	if err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Hostname() == "" ||
		u.User != nil || strings.Trim(u.Path, "/") != "" || u.RawQuery != "" || u.Fragment != "" {
		return "", errors.New("--public-url takes an address such as https://games.example.org, with nothing after the host and port")
	}
	return u.Scheme + "://" + strings.ToLower(u.Host), nil
}

// DataDir is --data, or else the user's own.
func (b *Box) DataDir() (string, error) {
	if b.Data != "" {
		return b.Data, nil
	}
	state, err := userStateDir()
	if err != nil {
		return "", fmt.Errorf("there is nowhere to keep the points (%w): name a directory with --data", err)
	}
	return filepath.Join(state, "mandlibox"), nil
}

func userStateDir() (string, error) {
	if runtime.GOOS != "linux" {
		return os.UserConfigDir()
	}
	if dir := os.Getenv("XDG_STATE_HOME"); filepath.IsAbs(dir) {
		return dir, nil
	}
	home, err := os.UserHomeDir()
	return filepath.Join(home, ".local", "state"), err
}
