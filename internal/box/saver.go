package box

import (
	"sync"
	"sync/atomic"

	"github.com/mandlibox/mandlibox/internal/party/people"
	"github.com/mandlibox/mandlibox/internal/saved"
)

// saver gathers what rooms want saved while the disk is busy, and writes it in one transaction.
type saver struct {
	store Store
	// turn is held for a write.
	turn chan struct{}
	// written is the directory that the store has.
	written atomic.Pointer[people.Directory]

	// mu guards next, and its contents until it is taken.
	mu   sync.Mutex
	next *batch
}

type batch struct {
	changes []saved.Change
	people  *people.Directory
	// done is closed once err says how the write went.
	done chan struct{}
	err  error
}

// add puts changes in the next transaction, along with the people as they stand.
func (s *saver) add(everyone *people.Directory, changes ...saved.Change) *batch {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.next == nil {
		s.next = &batch{done: make(chan struct{})}
	}
	s.next.changes, s.next.people = append(s.next.changes, changes...), everyone
	return s.next
}

// wait returns once a batch is on disk, and writes it if nobody else does first.
func (s *saver) wait(b *batch) error {
	select {
	case <-b.done:
	case s.turn <- struct{}{}:
		s.mu.Lock()
		unwritten := s.next == b
		if unwritten {
			s.next = nil
		}
		s.mu.Unlock()
		if unwritten {
			b.err = s.write(b)
			close(b.done)
		}
		<-s.turn
	}
	return b.err
}

func (s *saver) write(b *batch) error {
	changes, err := s.withPeople(b.changes, b.people)
	if err == nil && len(changes) > 0 {
		err = s.store.Save(changes...)
	}
	if err == nil {
		s.written.Store(b.people)
	}
	return err
}

// withPeople adds those whom the store does not have as they now are.
func (s *saver) withPeople(changes []saved.Change, everyone *people.Directory) ([]saved.Change, error) {
	changed, err := everyone.Encode(s.written.Load())
	if len(changed) > 0 {
		changes = append(changes, saved.Change{People: changed})
	}
	return changes, err
}
