//go:build bench && linux

package voice_test

import (
	"context"
	"fmt"
	"io"
	"log"
	"net/netip"
	"net/rpc"
	"os"
	"os/exec"
	"runtime/pprof"
	"strconv"
	"syscall"
	"testing"
	"time"

	"github.com/mandlibox/mandlibox/internal/voice"
)

// The server under test runs in a process of its own, so that its CPU time and memory are not the phones'.
// It is this test binary, started again with serverVariable set, and it is called over its standard streams.
const (
	serverVariable = "VOICE_BENCH_SERVER"
	// profileVariable names a file for the server's CPU profile.
	profileVariable = "VOICE_BENCH_PROFILE"
)

func TestMain(m *testing.M) {
	var kind string
	var people int
	if _, err := fmt.Sscan(os.Getenv(serverVariable), &kind, &people); err != nil {
		os.Exit(m.Run())
	}
	if err := serve(kind, people); err != nil {
		log.Fatal(err)
	}
}

type pipes struct {
	io.Reader
	io.WriteCloser
}

// Server is what the benchmark calls.
type Server struct {
	answer func(person int, offer string) (string, error)
}

// Offer is one person's offer.
type Offer struct {
	Person int
	SDP    string
}

// Usage is what a process has used so far.
type Usage struct {
	CPU      time.Duration
	Resident int
}

func (s *Server) Answer(offer Offer, answer *string) (err error) {
	*answer, err = s.answer(offer.Person, offer.SDP)
	return err
}

func (s *Server) Usage(_ bool, usage *Usage) error {
	var used syscall.Rusage
	if err := syscall.Getrusage(syscall.RUSAGE_SELF, &used); err != nil {
		return err
	}
	memory, err := os.ReadFile("/proc/self/statm")
	if err != nil {
		return err
	}
	var size, pages int
	_, err = fmt.Sscan(string(memory), &size, &pages)
	*usage = Usage{time.Duration(used.Utime.Nano() + used.Stime.Nano()), pages * os.Getpagesize()}
	return err
}

func serve(kind string, people int) error {
	var server Server
	if kind == "baseline" {
		b, err := newBaseline(people)
		if err != nil {
			return err
		}
		server.answer = b.answer
	} else {
		loopback := netip.MustParseAddr("127.0.0.1")
		relay, err := voice.Listen(voice.Config{Addr: netip.AddrPortFrom(loopback, 0)})
		if err != nil {
			return err
		}
		mayTalk := map[string]bool{}
		for person := range people {
			mayTalk[strconv.Itoa(person)] = true
		}
		relay.Permit("HOME", mayTalk, false)
		server.answer = func(person int, offer string) (string, error) {
			return relay.Answer(context.Background(), "HOME", strconv.Itoa(person), offer, loopback)
		}
	}
	if path := os.Getenv(profileVariable); path != "" && kind == "relay" {
		file, err := os.Create(path) //nolint:gosec // The developer's own choice of file.
		if err != nil {
			return err
		}
		if err := pprof.StartCPUProfile(file); err != nil {
			return err
		}
		defer pprof.StopCPUProfile()
	}
	if err := rpc.Register(&server); err != nil {
		return err
	}
	rpc.ServeConn(pipes{os.Stdin, os.Stdout})
	return nil
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// startServer returns a client of a new server, and the function that ends both.
func startServer(b *testing.B, core, kind string, people int) (*rpc.Client, func()) {
	b.Helper()
	cmd := exec.CommandContext(b.Context(), "taskset", "--cpu-list", core, must(os.Executable()))
	cmd.Env = append(os.Environ(), fmt.Sprintf("%s=%s %d", serverVariable, kind, people))
	cmd.Stderr = os.Stderr
	streams := pipes{must(cmd.StdoutPipe()), must(cmd.StdinPipe())}
	if err := cmd.Start(); err != nil {
		b.Fatal(err)
	}
	client := rpc.NewClient(streams)
	return client, func() {
		client.Close()
		if err := cmd.Wait(); err != nil {
			b.Error(err)
		}
	}
}
