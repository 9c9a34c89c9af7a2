package site

import (
	"net/netip"
	"slices"
	"strings"
	"testing"

	"github.com/mandlibox/mandlibox/internal/view"
	"github.com/mandlibox/mandlibox/lan"
)

func TestSiteFollowsTheNetwork(t *testing.T) {
	address := netip.MustParseAddr("192.168.1.5")
	site := view.Site{Port: 8080}
	Place(&site, lan.Status{Address: address, Name: "chhat.local"})
	Place(&site, lan.Status{Address: address, Name: "aangan.local"})
	if site.URL != "http://192.168.1.5:8080" || site.LocalURL != "http://aangan.local:8080" {
		t.Errorf("the links are %q and %q", site.URL, site.LocalURL)
	}
	if want := []string{"aangan.local", "chhat.local", machineName()}; !slices.Equal(site.Names, want) {
		t.Errorf("the box answers to %q, want %q", site.Names, want)
	}

	site = view.Site{Port: 80, PublicURL: "https://games.example.org"}
	Place(&site, lan.Status{Address: address, Name: "mandli.local"})
	if site.URL != site.PublicURL || site.LocalURL != "http://mandli.local" {
		t.Errorf("with a public URL the links are %q and %q", site.URL, site.LocalURL)
	}
}

func TestInvitationSaysOnlyWhatIsNew(t *testing.T) {
	var out strings.Builder
	terminal := Invitation{out: &out}
	for _, site := range []view.Site{
		{URL: "http://192.168.1.5"},
		{URL: "http://192.168.1.5", LocalURL: "http://mandli.local"},
		{URL: "http://192.168.1.5", LocalURL: "http://mandli.local", WiFi: "Ghar"},
		{URL: "http://192.168.1.6", LocalURL: "http://mandli.local"},
	} {
		terminal.Show(&site)
	}
	const name = "The box also answers to http://mandli.local/\n"
	if want := "To play, open http://192.168.1.5/\n" + name + "To play, open http://192.168.1.6/\n" + name; out.String() != want {
		t.Errorf("printed\n%swant\n%s", out.String(), want)
	}
}
