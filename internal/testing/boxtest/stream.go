package boxtest

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"io"
	"net/http"
	"slices"
	"sync"
	"testing"
	"time"
)

// Stream is an open event stream, read as fast as it comes.
type Stream struct {
	t      testing.TB
	cancel context.CancelFunc
	ended  chan struct{}

	// mu guards the fields below. changed is closed and replaced at each event.
	mu       sync.Mutex
	snapshot []byte
	events   map[string][]string
	changed  chan struct{}
}

// Open opens any stream with the phone's cookie. It is closed when the test ends.
func (p *Phone) Open(path string) (*Stream, error) {
	ctx, cancel := context.WithCancel(p.t.Context())
	response, err := p.request(ctx, http.MethodGet, path, nil) //nolint:bodyclose // read closes it.
	if err != nil {
		cancel()
		return nil, err
	}
	s := &Stream{t: p.t, cancel: cancel, ended: make(chan struct{}), events: map[string][]string{}, changed: make(chan struct{})}
	go s.read(response.Body)
	return s, nil
}

func (s *Stream) read(body io.ReadCloser) {
	defer close(s.ended)
	defer body.Close()
	lines := bufio.NewScanner(body)
	lines.Buffer(nil, 1<<20)
	name := ""
	for lines.Scan() {
		if named, ok := bytes.CutPrefix(lines.Bytes(), []byte("event: ")); ok {
			name = string(named)
		} else if data, ok := bytes.CutPrefix(lines.Bytes(), []byte("data: ")); ok {
			s.keep(name, data)
			name = ""
		}
	}
}

func (s *Stream) keep(name string, data []byte) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if name != "" {
		s.events[name] = append(s.events[name], string(data))
	} else if json.Valid(data) { // A box that is killed may leave half a line.
		s.snapshot = bytes.Clone(data)
	}
	close(s.changed)
	s.changed = make(chan struct{})
}

// Close ends the stream, as closing the page does.
func (s *Stream) Close() {
	s.cancel()
	<-s.ended
}

// Ended is closed once the stream has ended, at either end.
func (s *Stream) Ended() <-chan struct{} { return s.ended }

// Newest is the latest snapshot, as it was sent.
func (s *Stream) Newest() []byte {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.snapshot
}

// Events has the data of each event of this name so far.
func (s *Stream) Events(name string) []string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.events[name])
}

// Until waits for the newest snapshot to be as wanted, and returns it. It asks
// again after every event, so wanted may look at Events too.
func (s *Stream) Until(what string, wanted func(Snapshot) bool) Snapshot {
	s.t.Helper()
	giveUp := time.After(Patience)
	for ended := false; ; {
		s.mu.Lock()
		newest, changed := s.snapshot, s.changed
		s.mu.Unlock()
		var snapshot Snapshot
		if newest != nil {
			if err := json.Unmarshal(newest, &snapshot); err != nil {
				s.t.Fatalf("%v in the snapshot %s", err, newest)
			}
			if wanted(snapshot) {
				return snapshot
			}
		}
		if ended {
			s.t.Fatalf("the stream ended before %s; the last snapshot was %s", what, newest)
		}
		select {
		case <-changed:
		case <-s.ended:
			ended = true
		case <-giveUp:
			s.t.Fatalf("gave up waiting for %s; the last snapshot was %s", what, newest)
		}
	}
}
