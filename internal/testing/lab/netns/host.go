//go:build linux

// Package netns builds small networks for lab tests. A Host is a network
// namespace, a Network is a bridge, and a Link joins the two and can be made
// lossy, slow or dead. Nothing here is connected to the real network, and
// everything is removed when the test ends. It needs root, iproute2 and nftables.
package netns

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"golang.org/x/sys/unix"

	"github.com/mandlibox/mandlibox/internal/testing/boxtest"
)

const (
	namespaceDir  = "/run/netns"
	namespaceForm = "mandlilab-%d-%s" // the owner's process id, then a random part
)

// Host is a machine with a network stack of its own. It shares the file system.
type Host struct {
	// Namespace is the name that `ip netns exec` knows the host by.
	Namespace string
	// Link is the link that the host was plugged in by first, if any.
	Link *Link

	tb testing.TB
}

// NewHost returns a host that has loopback and nothing else.
func NewHost(tb testing.TB) *Host {
	tb.Helper()
	if os.Geteuid() != 0 {
		boxtest.CannotRun(tb, "making network namespaces takes root")
	}
	removeAbandoned()
	h := &Host{Namespace: fmt.Sprintf(namespaceForm, os.Getpid(), rand.Text()[:8]), tb: tb}
	if _, err := output(command("ip", "netns", "add", h.Namespace)); err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(h.remove)
	h.Run("ip", "link", "set", "lo", "up")
	return h
}

// remove also ends what the host's commands left running, which would
// otherwise keep the namespace alive.
func (h *Host) remove() {
	pids, err := output(command("ip", "netns", "pids", h.Namespace))
	if err != nil {
		h.tb.Error(err)
	}
	for field := range strings.FieldsSeq(pids) {
		if pid, err := strconv.Atoi(field); err == nil && pid != os.Getpid() {
			_ = syscall.Kill(pid, syscall.SIGKILL) // It may have ended already.
		}
	}
	if _, err := output(command("ip", "netns", "delete", h.Namespace)); err != nil {
		h.tb.Error(err)
	}
}

// removeAbandoned deletes the namespaces of test runs that died before their cleanup.
func removeAbandoned() {
	entries, _ := os.ReadDir(namespaceDir) // Missing until the first namespace is made.
	for _, entry := range entries {
		var owner int
		var random string
		if _, err := fmt.Sscanf(entry.Name(), namespaceForm, &owner, &random); err != nil {
			continue
		}
		if errors.Is(syscall.Kill(owner, 0), syscall.ESRCH) {
			_ = command("ip", "netns", "delete", entry.Name()).Run() // Another run may get there first.
		}
	}
}

// Do calls f inside the host. Sockets that f opens belong to the host for good,
// but goroutines that f starts are outside it.
func (h *Host) Do(f func() error) error {
	target, err := os.Open(filepath.Join(namespaceDir, h.Namespace))
	if err != nil {
		return err
	}
	defer target.Close()

	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	home, err := os.Open("/proc/thread-self/ns/net")
	if err != nil {
		return err
	}
	defer home.Close()

	if err := unix.Setns(int(target.Fd()), unix.CLONE_NEWNET); err != nil {
		return fmt.Errorf("enter %s: %w", h.Namespace, err)
	}
	defer func() {
		if err := unix.Setns(int(home.Fd()), unix.CLONE_NEWNET); err != nil {
			panic(fmt.Sprintf("a thread is stuck in %s: %v", h.Namespace, err))
		}
	}()
	return f()
}

// DialContext dials a numeric address from inside the host.
func (h *Host) DialContext(ctx context.Context, network, address string) (conn net.Conn, err error) {
	// Looking a name up would happen on other goroutines, outside the host.
	if host, _, _ := net.SplitHostPort(address); net.ParseIP(host) == nil {
		return nil, fmt.Errorf("dial %s: lab hosts dial numeric addresses only", address)
	}
	err = h.Do(func() (err error) {
		conn, err = new(net.Dialer).DialContext(ctx, network, address)
		return err
	})
	return conn, err
}

// Transport returns a new HTTP transport whose connections come from the host.
func (h *Host) Transport() *http.Transport {
	transport := &http.Transport{DialContext: h.DialContext}
	h.tb.Cleanup(transport.CloseIdleConnections)
	return transport
}
