//go:build lab && linux

package discovery

import (
	"regexp"
	"syscall"
	"testing"

	"github.com/miekg/dns"

	"github.com/mandlibox/mandlibox/internal/testing/lab/netns"
)

func ownerRenames(t *testing.T, program string) {
	home := netns.NewNetwork(t)
	pi, laptop := home.Host("192.168.77.10/24"), newPhone(home, "192.168.77.20/24")
	avahi, data := startAvahi(t, laptop, "laptop"), t.TempDir()
	box := startBox(t, program, pi, "--data", data)
	avahi.awaitServices("mandli mandli.local 192.168.77.10 80")

	owner := watchFrom(t, laptop, "http://192.168.77.10")
	pin := regexp.MustCompile(`\d{3} ?\d{3}`).FindString(pi.Run(program, "pin", "--data", data))
	if err := owner.Post("/api/owner/unlock", map[string]string{"pin": pin}, nil); err != nil {
		t.Fatal(err)
	}
	if err := owner.Post("/api/owner/name", map[string]string{"name": "Aangan"}, nil); err != nil {
		t.Fatal(err)
	}
	awaitLinks(owner, "http://192.168.77.10/", "http://aangan.local")
	avahi.awaitServices("aangan aangan.local 192.168.77.10 80")
	if reply := oneShot(t, laptop, groupV4, "mandli.local", dns.TypeA); reply != nil {
		t.Errorf("still answers to its old name: %v", reply)
	}

	box.Stop(syscall.SIGTERM)
	startBox(t, program, pi, "--data", data).WaitFor("also answers to http://aangan.local/")
}

func doctorAsks(t *testing.T, program string) {
	pi, data := netns.NewNetwork(t).Host("192.168.77.10/24"), t.TempDir()
	startBox(t, program, pi, "--data", data).WaitFor("also answers to")
	expect := func(findings string) {
		t.Helper()
		awaitOutput(t, pi, regexp.MustCompile(findings), program, "doctor", "--data", data, "--listen", ":80", "--tls-listen", "off", "--screen", "off")
	}
	expect("(?s)192.168.77.10 on eth0.*mandli.local answers")
	pi.Run("nft", "add table inet wall; add chain inet wall in { type filter hook input priority 0; }; add rule inet wall in udp dport 5353 drop")
	expect("UDP port 5353")
}
