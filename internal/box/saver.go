package box

import (
	"maps"
	"slices"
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

	// owed has what failed writes left unsaved, by room. It goes into every later write, so that
	// people are never saved ahead of the room that changed them. turn guards it.
	owed map[string]saved.Change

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

// start forgets all that was unsaved. No room may be running.
func (s *saver) start(written *people.Directory) {
	s.written.Store(written)
	s.owed, s.next = map[string]saved.Change{}, nil
}

func (s *saver) write(b *batch) error {
	for _, change := range b.changes {
		s.owed[change.Code] = overlay(s.owed[change.Code], change)
	}
	changes := slices.Collect(maps.Values(s.owed))
	changed, err := b.people.Encode(s.written.Load())
	if len(changed) > 0 {
		changes = append(changes, saved.Change{People: changed})
	}
	if err == nil && len(changes) > 0 {
		err = s.store.Save(changes...)
	}
	// A room that could not be deleted stays, and saves itself whole.
	maps.DeleteFunc(s.owed, func(_ string, change saved.Change) bool { return err == nil || change.Delete })
	if err == nil {
		s.written.Store(b.people)
	}
	return err
}

// overlay is one change that does what two would. A room's change has all of its unsaved games.
func overlay(earlier, later saved.Change) saved.Change {
	if later.Table == nil {
		later.Table = earlier.Table
	}
	if later.Roster == nil {
		later.Roster = earlier.Roster
	}
	return later
}
