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
	case s.db == nil:
		if err := buildDatabase(s.dir.newDatabase(), s.memory); err != nil {
			return err
		}
		if err := s.dir.damaged().adopt(s.dir.database()); err != nil {
			return err
		}
		return s.install()
	case s.reopen:
		return s.reopenFile()
	}
	return nil
}

// install gives a newly built file, which matches memory, the database's name.
func (s *Store) install() error {
	if err := durable.Rename(s.dir.newDatabase(), s.dir.database()); err != nil {
		return err
	}
	if err := s.openFile(false); err != nil {
		return err
	}
	s.memory[gamesBucket] = map[string][]byte{}
	if len(s.memory[tablesBucket])+len(s.memory[settingsBucket]) > 0 {
		s.changed = true
		s.wantBackup()
	}
	return nil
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
	if err := scanFile(s.dir.database())(func(string, []byte, []byte) error { return nil }); err != nil {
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
