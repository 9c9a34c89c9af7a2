//go:build lab && linux

package discovery

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/mandlibox/mandlibox/internal/testing/lab/netns"
)

// An abstract socket belongs to its network namespace, so each host has a bus of its own.
const busAddress = "unix:abstract=avahi"

// avahi is an independent mDNS implementation to check the box against.
type avahi struct {
	*netns.Process
	t    *testing.T
	host *netns.Host
}

func startAvahi(t *testing.T, host *netns.Host, hostName string) avahi {
	t.Helper()
	config := filepath.Join(t.TempDir(), "avahi.conf")
	if err := os.WriteFile(config, []byte("[server]\nhost-name="+hostName+"\n[wide-area]\nenable-wide-area=no\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	host.Start("dbus-daemon", "--session", "--nofork", "--print-address", "--address", busAddress).WaitFor(busAddress)
	// The mount is private to the command, and keeps its pid file apart.
	daemon := host.Start("env", "DBUS_SYSTEM_BUS_ADDRESS="+busAddress, "sh", "-c",
		`mount -t tmpfs run /run && exec avahi-daemon --no-chroot --no-drop-root --no-rlimits --file "$0"`, config)
	daemon.WaitFor("Server startup complete")
	return avahi{daemon, t, host}
}

func (a avahi) tool(words ...string) []string {
	return append([]string{"DBUS_SYSTEM_BUS_ADDRESS=" + busAddress}, words...)
}

// awaitAddress waits until Avahi resolves name to address.
func (a avahi) awaitAddress(name, address string) {
	a.t.Helper()
	took := netns.Eventually(a.t, "Avahi to resolve "+name+" to "+address, func() bool {
		return a.host.Run("env", a.tool("avahi-resolve", "-4", "--name", name)...) == name+"\t"+address+"\n"
	})
	a.t.Logf("Avahi resolved %s to %s after %v", name, address, took)
}

// awaitServices waits until browsing for both of the box's services finds
// just these, each as "INSTANCE HOST ADDRESS PORT", in order.
func (a avahi) awaitServices(want ...string) {
	a.t.Helper()
	// avahi-browse never ends if a service says goodbye while it is being resolved, so it is cut off and run again.
	const browse = `timeout 10 avahi-browse --resolve --terminate --parsable "$0" || [ $? = 124 ]`
	for _, service := range []string{"_http._tcp", "_mandlibox._tcp"} {
		netns.Eventually(a.t, "Avahi to find "+service+" at "+strings.Join(want, ", "), func() bool {
			var found []string
			for line := range strings.Lines(a.host.Run("env", a.tool("sh", "-c", browse, service)...)) {
				if f := strings.Split(line, ";"); f[0] == "=" && f[2] == "IPv4" && f[1] != "lo" {
					found = append(found, strings.Join([]string{f[3], f[6], f[7], f[8]}, " "))
				}
			}
			slices.Sort(found)
			return slices.Equal(found, want)
		})
	}
}

// watch prints a line starting with + or - as each box comes or goes.
func (a avahi) watch() *netns.Process {
	return a.host.Start("env", a.tool("avahi-browse", "--parsable", "_mandlibox._tcp")...)
}
