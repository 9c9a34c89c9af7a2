package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"

	"github.com/mandlibox/mandlibox/internal/plumbing/durable"
)

// makeWritable gets a handle to write through, by whatever it takes. mu is held.
func (s *Store) makeWritable() error {
	switch {
	case s.fileless:
		return s.rebuild(s.memory.each)
	case s.reopen:
		return s.reopenFile()
	}
	return nil
}

// rebuild gives the store a new file that holds data. mu is held.
func (s *Store) rebuild(data source) error {
	memory, err := s.build(data)
	if err != nil {
		return err
	}
	for ; len(s.keepOld) > 0; s.keepOld = s.keepOld[1:] {
		if err := s.keepOld[0](); err != nil {
			_ = os.Remove(s.dir.newDatabase())
			return err
		}
	}
	return s.install(memory)
}

// build writes a new file beside the database, and returns what memory should hold with it.
func (s *Store) build(data source) (contents, error) {
	s.serial++
	memory := newContents()
	return memory, buildDatabase(s.dir.newDatabase(), s.serial, func(visit visit) error {
		return data(func(bucket string, key, value []byte) error {
			if bucket != gamesBucket {
				_ = memory.add(bucket, key, value)
			}
			return visit(bucket, key, value)
		})
	})
}

// install gives a newly built file the database's name.
func (s *Store) install(memory contents) error {
	_ = s.closeDatabase()
	if err := durable.Rename(s.dir.newDatabase(), s.dir.database()); err != nil {
		return err
	}
	s.memory, s.fileless = memory, false
	if len(memory[tablesBucket])+len(memory[peopleBucket])+len(memory[settingsBucket]) > 0 {
		s.changed = true
		s.wantBackup()
	}
	return s.openFile(false)
}

// reopenFile replaces a handle that is read-only, or whose idea of the file a failed write has put in doubt.
func (s *Store) reopenFile() error {
	file, err := os.OpenFile(s.dir.database(), os.O_RDWR, 0)
	if errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("%w: %w", errDamaged, err)
	} else if err != nil {
		return err // still read-only: keep the handle for reading
	}
	_ = file.Close()
	if err := scanFile(s.dir.database()).check(); err != nil {
		return err
	}
	_ = s.closeDatabase()
	if err := s.openFile(false); err != nil {
		if s.openFile(true) != nil {
			return fmt.Errorf("%w: %w", errDamaged, err)
		}
		return err
	}
	return nil
}

func (s *Store) openFile(readOnly bool) (err error) {
	s.db, err = openDatabase(s.dir.database(), readOnly)
	s.reopen = readOnly
	return err
}

func (s *Store) closeDatabase() error {
	db := s.db
	if s.db = nil; db == nil {
		return nil
	}
	return db.bolt.Close()
}
