// Package boxtest drives a box from outside, as phones do. It is for tests alone.
package boxtest

import (
	"bytes"
	"context"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"testing"
	"time"
)

// Patience is how long to wait for something that should take a moment. It is
// for a loaded machine, and measures nothing.
const Patience = time.Minute

// Build compiles the program, with any more environment such as "GOARCH=arm64",
// and returns its path. scripts/test builds it once, and names it in BOXTEST_PROGRAM.
func Build(t testing.TB, env ...string) string {
	t.Helper()
	if built := os.Getenv("BOXTEST_PROGRAM"); built != "" && len(env) == 0 {
		return built
	}
	path := filepath.Join(t.TempDir(), "mandlibox")
	build := exec.Command("go", "build", "-ldflags=-s -w", "-o", path, "github.com/mandlibox/mandlibox/cmd/mandlibox")
	build.Env = append(append(os.Environ(), "CGO_ENABLED=0"), env...)
	if output, err := build.CombinedOutput(); err != nil {
		t.Fatalf("building the program: %v\n%s", err, output)
	}
	return path
}

// Box is the real program, running on loopback.
type Box struct {
	URL  string
	Data string

	t       testing.TB
	program string
	args    []string
	output  lockedBuffer
	process *os.Process
	exited  chan struct{}
	exit    error
}

// Start runs a program from Build with a new data directory, and with HTTPS and
// the screen off unless args say otherwise. It is killed when the test ends.
func Start(t testing.TB, program string, args ...string) *Box {
	t.Helper()
	return StartIn(t, program, filepath.Join(t.TempDir(), "data"), args...)
}

// StartIn is Start with a given data directory.
func StartIn(t testing.TB, program, data string, args ...string) *Box {
	t.Helper()
	address := FreeAddress(t)
	b := &Box{URL: "http://" + address, Data: data, t: t, program: program}
	b.args = append([]string{"--listen", address, "--data", data, "--tls-listen", "off", "--voice-port", "0", "--screen", "off"}, args...)
	t.Cleanup(func() {
		b.Kill()
		if t.Failed() {
			t.Logf("the box said:\n%s", b.Output())
		}
	})
	b.Restart()
	return b
}

// FreeAddress is a loopback address that nothing was listening on just now.
func FreeAddress(t testing.TB) string {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close()
	return listener.Addr().String()
}

// Restart kills the box if it is running, starts it on the same port and data,
// and waits until it is ready.
func (b *Box) Restart() {
	b.t.Helper()
	b.Kill()
	command := exec.Command(b.program, b.args...)
	command.Stdout, command.Stderr = &b.output, &b.output
	if err := command.Start(); err != nil {
		b.t.Fatal(err)
	}
	exited := make(chan struct{})
	b.process, b.exited = command.Process, exited
	go func() { b.exit = command.Wait(); close(exited) }()

	for giveUp := time.After(Patience); !Ready(http.DefaultClient, b.URL); {
		select {
		case <-exited:
			b.t.Fatalf("the box stopped at its start: %v", b.exit)
		case <-giveUp:
			b.t.Fatal("the box never became ready")
		case <-time.After(2 * time.Millisecond):
		}
	}
}

// Ready reports whether the box at url says that it is healthy.
func Ready(client *http.Client, url string) bool {
	ctx, cancel := context.WithTimeout(context.Background(), 5*time.Second)
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, url+"/healthz", nil)
	if err != nil {
		return false
	}
	request.Close = true
	response, err := client.Do(request)
	if err != nil {
		return false
	}
	defer response.Body.Close()
	return response.StatusCode == http.StatusOK
}

// Kill is kill -9.
func (b *Box) Kill() { _ = b.Stop(os.Kill) }

// Stop sends a signal, waits for the program to end, and returns how it did.
func (b *Box) Stop(signal os.Signal) error {
	if b.process == nil {
		return nil
	}
	_ = b.process.Signal(signal) // It may have ended by itself.
	<-b.exited
	b.process = nil
	return b.exit
}

// PID is the running program's process id.
func (b *Box) PID() int { return b.process.Pid }

// Output is all that the program has printed.
func (b *Box) Output() string { return b.output.String() }

type lockedBuffer struct {
	mu     sync.Mutex
	buffer bytes.Buffer
}

func (l *lockedBuffer) Write(p []byte) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.buffer.Write(p)
}

func (l *lockedBuffer) String() string {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.buffer.String()
}
