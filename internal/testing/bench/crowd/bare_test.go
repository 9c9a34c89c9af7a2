//go:build bench && linux

// Package crowd measures the box under a crowd, beside a bare server that does the least that would do.
package crowd

import (
	"bytes"
	"flag"
	"fmt"
	"io"
	"log"
	"net/http"
	"os"
	"path/filepath"
	"sync"
	"testing"
	"time"

	"go.etcd.io/bbolt"

	"github.com/mandlibox/mandlibox/internal/testing/boxtest"
)

// bareArgument turns this test program into the bare server, so that it runs in a process of its own, as the box does.
const bareArgument = "--listen"

func TestMain(m *testing.M) {
	if len(os.Args) > 1 && os.Args[1] == bareArgument {
		log.Fatal(serveBare(os.Args[1:]))
	}
	m.Run()
}

func startBare(b *testing.B) *boxtest.Box {
	self, err := os.Executable()
	check(b, err)
	return boxtest.Start(b, self)
}

// bare is loaded with the events that the box sent. For each command it makes one
// bbolt commit, and writes the next of them to every stream.
type bare struct {
	db *bbolt.DB

	mu      sync.Mutex
	events  [][]byte
	streams map[chan []byte]bool
}

func serveBare(args []string) error {
	flags := flag.NewFlagSet("bare", flag.ExitOnError)
	address, dir := flags.String("listen", "", ""), flags.String("data", "", "")
	for _, ignored := range []string{"tls-listen", "voice-port", "screen"} {
		flags.String(ignored, "", "")
	}
	if err := flags.Parse(args); err != nil {
		return err
	}
	if err := os.MkdirAll(*dir, 0o700); err != nil {
		return err
	}
	db, err := bbolt.Open(filepath.Join(*dir, "bare.db"), 0o600, nil)
	if err != nil {
		return err
	}
	s := &bare{db: db, streams: map[chan []byte]bool{}}
	routes := http.NewServeMux()
	routes.HandleFunc("GET /healthz", func(http.ResponseWriter, *http.Request) {})
	routes.HandleFunc("POST /load", s.load)
	routes.HandleFunc("POST /api/rooms/{code}/commands", s.command)
	routes.HandleFunc("GET /api/rooms/{code}/events", s.stream)
	return (&http.Server{Addr: *address, Handler: routes, ReadHeaderTimeout: time.Minute}).ListenAndServe()
}

func (s *bare) load(_ http.ResponseWriter, r *http.Request) {
	body, _ := io.ReadAll(r.Body)
	s.mu.Lock()
	defer s.mu.Unlock()
	s.events = bytes.SplitAfter(body, []byte("\n\n"))
}

func (s *bare) command(w http.ResponseWriter, r *http.Request) {
	body, _ := io.ReadAll(r.Body)
	s.mu.Lock()
	defer s.mu.Unlock()
	err := s.db.Update(func(tx *bbolt.Tx) error {
		bucket, err := tx.CreateBucketIfNotExists([]byte("room"))
		if err != nil {
			return err
		}
		return bucket.Put([]byte("move"), body)
	})
	if err != nil {
		http.Error(w, err.Error(), http.StatusInternalServerError)
		return
	}
	for stream := range s.streams {
		select {
		case stream <- s.events[0]:
		default: // It has gone.
		}
	}
	s.events = s.events[1:]
	fmt.Fprint(w, `{"version":1,"saved":true}`)
}

func (s *bare) stream(w http.ResponseWriter, r *http.Request) {
	events := make(chan []byte, 1)
	s.mu.Lock()
	s.streams[events] = true
	s.mu.Unlock()
	defer func() {
		s.mu.Lock()
		defer s.mu.Unlock()
		delete(s.streams, events)
	}()
	w.Header().Set("Transfer-Encoding", "identity") // As the box does, so that the same bytes travel.
	for control := http.NewResponseController(w); control.Flush() == nil; {
		select {
		case event := <-events:
			_, _ = w.Write(event) // Flush will say.
		case <-r.Context().Done():
			return
		}
	}
}
