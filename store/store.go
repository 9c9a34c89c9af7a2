// Package store keeps a box's rooms, games and settings in a bbolt file, on a card that may lose
// power, fill up, turn read-only or rot. It backs itself up, and mends itself when it is damaged.
package store

import (
	"errors"
	"fmt"
	"io"
	"log/slog"
	"math"
	"sync"

	"github.com/mandlibox/mandlibox/internal/plumbing/durable"
	"github.com/mandlibox/mandlibox/internal/saved"
)

// Store is an open data directory. It is safe for concurrent use.
type Store struct {
	dir  directory
	lock io.Closer

	backupDue chan struct{}
	stop      func() // ends the automatic backups

	// backupMu lets one backup or restore run at a time. It is taken before mu.
	backupMu sync.Mutex

	// mu guards all below, and is held for the whole of a write.
	mu sync.Mutex
	// db is nil while the file is not yet made, mended or upgraded.
	db *database
	// memory has all but the games. While fileless it has those too, until the card takes a new file.
	memory   contents
	fileless bool
	// keepOld is what must be done with the old file before a new one takes its name.
	keepOld []func() error
	// serial numbers the transactions.
	serial        uint64
	reopen        bool // the handle is read-only, or a write through it has failed
	changed       bool // since the last automatic backup
	backupFailing bool
	closed        bool
	onRecovered   func(Recovery)
}

// Open locks a data directory and checks all that is in it, making it if need be.
//
// A damaged database is set aside and mended: see [Store.Recovered]. An older one is upgraded.
// On a card that is full or has turned read-only, Open succeeds, and writes fail until the card
// takes them. A database from a newer version is left untouched, with [ErrNewer].
func Open(dir string) (*Store, error) {
	s := &Store{dir: directory(dir), memory: newContents(), backupDue: make(chan struct{}, 1)}
	if err := s.open(); err != nil {
		return nil, fmt.Errorf("cannot use the data directory %s: %w", dir, err)
	}
	if err := s.finishErasing(); err != nil {
		slog.Warn("what was deleted is still in some files", "error", err)
	}
	s.stop = s.startBackups()
	return s, nil
}

func (s *Store) open() (err error) {
	if err := durable.MkdirAll(string(s.dir)); err != nil {
		return err
	}
	if s.lock, err = s.dir.lock(); err != nil {
		return err
	}
	if s.dir.unused() {
		err = s.create()
	} else {
		err = s.load()
	}
	if err != nil {
		_ = s.lock.Close()
	}
	return err
}

// Close makes a last automatic backup, if anything has changed, and frees the directory.
func (s *Store) Close() error {
	s.stop()
	s.backUpIfChanged()
	s.backupMu.Lock()
	defer s.backupMu.Unlock()
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.closed {
		return nil
	}
	s.closed = true
	return errors.Join(s.closeDatabase(), s.lock.Close())
}

// Rooms returns every room, in the order of their codes.
func (s *Store) Rooms() (rooms []saved.Room, err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	err = s.mending(func() error {
		rooms = s.memory.rooms()
		for i, room := range rooms {
			last, err := s.games(room.Code, math.MaxInt32, 1)
			if err != nil {
				return err
			}
			if len(last) > 0 {
				rooms[i].LastGame = last[0].number
			}
		}
		return nil
	})
	return rooms, err
}

// People returns every person, by id.
func (s *Store) People() (map[string][]byte, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.closed {
		return nil, errClosed
	}
	return s.memory.people(), nil
}

// Save makes the changes in one transaction, and returns nil once they are on disk.
// After an error, call it again with the same changes: saving resumes when the card allows.
func (s *Store) Save(changes ...saved.Change) error {
	edits, err := editsFor(changes)
	if err != nil {
		return err
	}
	return s.write(edits)
}

// Games yields a room's games numbered below before, newest first, until yield returns false.
// A before of 0 starts from the newest. yield may keep the game, and may use the store.
func (s *Store) Games(code string, before int, yield func(number int, game []byte) bool) error {
	if before <= 0 || before > math.MaxInt32 {
		before = math.MaxInt32
	}
	for {
		games, err := s.someGames(code, before)
		if err != nil || len(games) == 0 {
			return err
		}
		for _, g := range games {
			if !yield(g.number, g.blob) {
				return nil
			}
			before = g.number
		}
	}
}

func (s *Store) someGames(code string, before int) ([]game, error) {
	const batch = 64 // few enough that no move waits for a long history
	s.mu.Lock()
	defer s.mu.Unlock()
	var games []game
	err := s.mending(func() (err error) {
		games, err = s.games(code, before, batch)
		return err
	})
	return games, err
}

func (s *Store) games(code string, before, batch int) ([]game, error) {
	if s.fileless {
		return s.memory.games(code, before), nil
	}
	return s.db.games(code, before, batch)
}

// Setting returns one of the box's own settings, or "" if it has not been set.
func (s *Store) Setting(name string) string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return string(s.memory[settingsBucket][name])
}

// SetSetting saves a setting; "" removes it. Settings go into backups, so none may be a secret.
func (s *Store) SetSetting(name, value string) error {
	if err := checkName(name); err != nil {
		return err
	}
	e := edit{bucket: settingsBucket, key: []byte(name)}
	if value != "" {
		e.value = []byte(value)
	}
	return s.write([]edit{e})
}

func (s *Store) write(edits []edit) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	err := s.mending(func() error {
		if err := s.makeWritable(); err != nil {
			return err
		}
		err := s.db.apply(s.serial+1, edits)
		s.reopen = err != nil && !isFull(err)
		return err
	})
	if err != nil {
		return fmt.Errorf("saving: %w", err)
	}
	for _, e := range edits {
		if e.bucket != gamesBucket {
			s.memory.apply(e)
		}
		if e.bucket != tablesBucket { // a move alone is not worth a backup
			s.wantBackup()
		}
	}
	s.serial++
	s.changed = true
	return nil
}
