//go:build lab && linux

// Package discovery checks that the real program can be found on a network.
package discovery

import (
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/mandlibox/mandlibox/internal/testing/boxtest"
	"github.com/mandlibox/mandlibox/internal/testing/lab/netns"
	"github.com/mandlibox/mandlibox/internal/tv/screentest"
)

// followWithin is how soon links, QR codes and mDNS are promised to follow an address.
const followWithin = 5 * time.Second

type box struct {
	*netns.Process
	t *testing.T
}

// startBox runs the program on port 80, unless args say otherwise.
func startBox(t *testing.T, program string, host *netns.Host, args ...string) box {
	t.Helper()
	usual := []string{"--listen", ":80", "--data", t.TempDir(), "--tls-listen", "off", "--voice-port", "0", "--screen", "off"}
	return box{host.Start(program, append(usual, args...)...), t}
}

// awaitLink waits until link is the last that the terminal offers, and checks the QR code above it.
func (b box) awaitLink(link string) {
	b.t.Helper()
	var above string
	netns.Eventually(b.t, "the terminal to offer "+link, func() bool {
		output := b.Output()
		at := strings.LastIndex(output, "To play, open ")
		above = output[:max(at, 0)]
		return at >= 0 && strings.HasPrefix(output[at:], "To play, open "+link+"\n")
	})
	code := regexp.MustCompile(`(█.*\n)+$`).FindString(above)
	if scanned := screentest.ScanTerminal(code); !slices.Equal(scanned, []string{link}) {
		b.t.Errorf("the terminal's QR code says %q, want %q", scanned, link)
	}
}

// awaitOutput runs a command again until it says what is wanted: find and doctor
// listen for under three seconds, which a busy machine can sleep through.
func awaitOutput(t *testing.T, host *netns.Host, want *regexp.Regexp, program string, args ...string) {
	t.Helper()
	netns.Eventually(t, args[0]+" to say "+want.String(), func() bool {
		said, _ := host.Command(program, args...).CombinedOutput()
		t.Logf("%s said:\n%s", args[0], said)
		return want.Match(said)
	})
}

func exactly(text string) *regexp.Regexp {
	return regexp.MustCompile("^" + regexp.QuoteMeta(text) + "$")
}

// watchFrom opens the home room's stream from a host, once the box is up.
func watchFrom(t *testing.T, host *netns.Host, url string) *boxtest.Phone {
	t.Helper()
	phone := boxtest.NewPhone(t, url, host.DialContext)
	netns.Eventually(t, url+" to answer", func() bool { return boxtest.Ready(phone.Client, url) })
	phone.Connect()
	return phone
}

func awaitLinks(phone *boxtest.Phone, join, byName string) {
	phone.Until("the links "+join+" and "+byName, func(s boxtest.Snapshot) bool {
		return s.JoinURL == join && s.Site.LocalURL == byName
	})
}

func checkFollowed(t *testing.T, what string, since time.Time) {
	t.Helper()
	boxtest.Promised(t, "links, QR code and mDNS followed "+what, time.Since(since), followWithin)
}
