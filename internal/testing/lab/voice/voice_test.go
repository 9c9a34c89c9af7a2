//go:build lab

// Package voice_test has real browsers talk through a box while the network between them goes wrong.
package voice_test

import (
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/mandlibox/mandlibox/internal/testing/boxtest"
	"github.com/mandlibox/mandlibox/internal/testing/lab/netns"
)

// The browsers' half of this test is web/client/e2e/voice/network.lab.ts. It prints what it wants done next.
func TestVoiceWithUDPBlockedAfterABlipAndAtANewAddress(t *testing.T) {
	network := netns.NewNetwork(t)
	box, phones := network.Host("192.168.77.10/24"), network.Host("192.168.77.20/24")
	vpn := netns.NewNetwork(t)
	box.Plug(vpn, "wg0", "10.8.0.1/24")
	phones.Plug(vpn, "wg0", "10.8.0.2/24")
	dir := t.TempDir()
	box.Start(boxtest.Build(t), "--data", filepath.Join(dir, "data"), "--screen", "off", "--public-url", "http://10.8.0.1:8080")
	client := &http.Client{Transport: phones.Transport()}
	netns.Eventually(t, "the box answers", func() bool { return boxtest.Ready(client, "http://192.168.77.10:8080") })

	// A hosts file stands in for a phone's mDNS resolver. The lab for names tests the real one.
	hosts := filepath.Join(dir, "hosts")
	resolveTo := func(address string) {
		if err := os.WriteFile(hosts, []byte(address+" mandli.local\n"), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	resolveTo("192.168.77.10")
	phones.Link.Drop("meta l4proto udp")
	browsers := phones.Start("env", "LAB_BOX=http://mandli.local:8080", "LAB_OUTPUT="+filepath.Join(dir, "results"),
		"unshare", "--mount", "sh", "-c", `mount --bind "$0" /etc/hosts && cd ../../../../web/client && exec "$@"`, hosts,
		"node_modules/.bin/playwright", "test", "--config", "e2e/voice/lab.config.ts")

	await := func(line string) {
		t.Helper()
		start := time.Now()
		for output := ""; !strings.Contains(output, line); output = browsers.Output() {
			if strings.Contains(output, "1 failed") || time.Since(start) > 3*time.Minute {
				t.Fatalf("the browsers never said %q", line)
			}
			time.Sleep(50 * time.Millisecond)
		}
		t.Logf("%q after %v", line, time.Since(start).Round(100*time.Millisecond))
	}
	await("lab: cut the link")
	phones.Link.Cut()
	await("lab: heal the link")
	phones.Link.Heal()
	await("lab: move the box")
	box.Link.SetAddress("192.168.77.11/24")
	resolveTo("192.168.77.11")
	await("1 passed")
}
