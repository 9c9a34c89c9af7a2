//go:build linux

package netns

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/mandlibox/mandlibox/internal/testing/boxtest"
)

// Prefix returns the words that, put before a command, run it inside the host.
// The command keeps the process id that it is started with.
func (h *Host) Prefix() []string {
	return []string{"ip", "netns", "exec", h.Namespace}
}

// Command is exec.Command inside the host.
func (h *Host) Command(name string, args ...string) *exec.Cmd {
	words := append(append(h.Prefix(), name), args...)
	return command(words[0], words[1:]...)
}

// Run runs a command inside the host and returns its output. If the command fails, so does the test.
func (h *Host) Run(name string, args ...string) string {
	h.tb.Helper()
	out, err := output(h.Command(name, args...))
	if err != nil {
		h.tb.Fatal(err)
	}
	return out
}

// command returns a command that dies with the test binary, however that ends.
func command(name string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(context.Background(), name, args...)
	cmd.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL}
	return cmd
}

func output(cmd *exec.Cmd) (string, error) {
	out, err := cmd.CombinedOutput()
	if err != nil {
		err = fmt.Errorf("%s: %w\n%s", strings.Join(cmd.Args, " "), err, out)
	}
	return string(out), err
}

// Process is a command that runs in the background until it is stopped or the test ends.
type Process struct {
	tb     testing.TB
	cmd    *exec.Cmd
	exited chan struct{}

	mu     sync.Mutex // guards output
	output bytes.Buffer
}

// Start starts a command inside the host. What it prints is logged if the test fails.
func (h *Host) Start(name string, args ...string) *Process {
	h.tb.Helper()
	p := &Process{tb: h.tb, cmd: h.Command(name, args...), exited: make(chan struct{})}
	p.cmd.Stdout, p.cmd.Stderr = p, p
	p.cmd.WaitDelay = time.Second // Its children may hold the pipes open.
	if err := p.cmd.Start(); err != nil {
		h.tb.Fatal(err)
	}
	go func() {
		defer close(p.exited)
		_ = p.cmd.Wait() // Stop reports the exit code.
	}()
	h.tb.Cleanup(func() {
		p.Stop(syscall.SIGKILL)
		if h.tb.Failed() {
			h.tb.Logf("%s printed:\n%s", name, p.Output())
		}
	})
	return p
}

// Write adds to the process's output.
func (p *Process) Write(b []byte) (int, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.output.Write(b)
}

// Output returns all that the process has printed, on both streams.
func (p *Process) Output() string {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.output.String()
}

// WaitFor waits until the process has printed text.
func (p *Process) WaitFor(text string) {
	p.tb.Helper()
	Eventually(p.tb, fmt.Sprintf("%q to be printed", text), func() bool {
		return strings.Contains(p.Output(), text)
	})
}

// Stop signals the process, waits for it to end and returns its exit code.
func (p *Process) Stop(signal os.Signal) int {
	p.tb.Helper()
	_ = p.cmd.Process.Signal(signal) // It may have ended already.
	select {
	case <-p.exited:
	case <-time.After(boxtest.Patience):
		p.tb.Fatalf("%s still runs after %v", p.cmd, signal)
	}
	return p.cmd.ProcessState.ExitCode()
}

// Eventually waits until done returns true and says how long that took. After a minute it fails the test.
func Eventually(tb testing.TB, what string, done func() bool) time.Duration {
	tb.Helper()
	start := time.Now()
	for !done() {
		if time.Since(start) > boxtest.Patience {
			tb.Fatalf("gave up waiting for %s", what)
		}
		time.Sleep(50 * time.Millisecond)
	}
	return time.Since(start)
}
