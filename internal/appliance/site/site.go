// Package site works out where a box can be reached, and says so to the terminal and to systemd.
package site

import (
	"net"
	"net/url"
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/mandlibox/mandlibox/internal/view"
	"github.com/mandlibox/mandlibox/lan"
)

// Place gives a site the links and names that the network has for it.
func Place(site *view.Site, status lan.Status) {
	site.URL, site.LocalURL, site.Addresses = site.PublicURL, "", status.Addresses
	if site.URL == "" && status.Address.IsValid() {
		site.URL = URL(status.Address.WithZone("").String(), site.Port)
	}
	if status.Name != "" {
		site.LocalURL = URL(status.Name, site.Port)
		site.Names = withName(site.Names, status.Name)
	}
	if machine := machineName(); machine != "" && !status.Address.IsLoopback() && !slices.Contains(site.Names, machine) {
		site.Names = append(slices.Clip(site.Names), machine)
	}
}

// withName puts name first, and keeps a few former ones: pages that are open
// under the old name, such as the owner's own, go on working after a rename.
func withName(names []string, name string) []string {
	const kept = 4
	names = slices.DeleteFunc(slices.Clone(names), func(other string) bool { return other == name })
	return append([]string{name}, names[:min(len(names), kept)]...)
}

// machineName is what the system's own responder answers to, such as raspberrypi.local, or empty.
func machineName() string {
	name, _ := os.Hostname()
	if name, _, _ = strings.Cut(strings.ToLower(name), "."); name == "" {
		return ""
	}
	return name + ".local"
}

// HasName reports whether a host name is one of the site's own.
func HasName(site *view.Site, name string) bool {
	public, err := url.Parse(site.PublicURL)
	return name == "localhost" || slices.Contains(site.Names, name) || err == nil && name == public.Hostname()
}

// Summary says in one line where to play.
func Summary(site *view.Site) string {
	switch {
	case site.URL == "":
		return "Waiting for a network"
	case site.LocalURL == "":
		return "Play at " + site.URL
	}
	return "Play at " + site.URL + " or " + site.LocalURL
}

// URL is a box's plain HTTP origin, as short as it can be typed.
func URL(host string, port uint16) string {
	return "http://" + strings.TrimSuffix(net.JoinHostPort(host, strconv.Itoa(int(port))), ":80")
}
