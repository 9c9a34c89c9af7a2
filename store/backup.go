package store

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"os"
	"sync"
	"time"

	"github.com/mandlibox/mandlibox/internal/saved"
)

const (
	// keptBackups allows for the newest, and the one before, rotting along with the database.
	keptBackups = 3
	// backupDelay gathers a burst of changes, and keeps backups out of the way of a start.
	backupDelay = 5 * time.Second
	// backupRate, in bytes a second, spaces backups out as they grow, to spare the card.
	backupRate = 2000
	// backupRetry is the pause after a backup that the card refused.
	backupRetry = time.Minute
)

// Backup returns all that the store holds, as of one moment, while saving goes on.
// It also has the unsaved changes, as if the card had taken them.
func (s *Store) Backup(made time.Time, unsaved ...saved.Change) ([]byte, error) {
	edits, err := editsFor(unsaved)
	if err != nil {
		return nil, fmt.Errorf("making a backup: %w", err)
	}
	s.backupMu.Lock()
	defer s.backupMu.Unlock()
	var archive bytes.Buffer
	err = s.read(func(data snapshot) error {
		archive.Reset()
		data.each = edited(data.each, edits)
		return writeArchive(&archive, data, made)
	})
	if err != nil {
		return nil, fmt.Errorf("making a backup: %w", err)
	}
	return archive.Bytes(), nil
}

// BackupDir is [Store.Backup] for a directory that this process has not opened. It takes no lock and
// changes nothing. If a box saves meanwhile it may fail, but it never returns a mixture of two moments.
func BackupDir(dir string) ([]byte, error) {
	if Unused(dir) {
		return nil, fmt.Errorf("%s: %w", dir, ErrNoDatabase)
	}
	var archive bytes.Buffer
	data, err := scan(directory(dir).database())
	if err == nil {
		err = writeArchive(&archive, data, time.Now())
	}
	if err != nil {
		return nil, fmt.Errorf("reading %s: %w", directory(dir).database(), err)
	}
	return archive.Bytes(), nil
}

// Unused reports whether no box has kept its data in a directory, which need not exist.
func Unused(dir string) bool { return directory(dir).unused() }

// InUse reports whether another process has a data directory open.
func InUse(dir string) bool {
	lock, err := directory(dir).lock()
	if err == nil {
		_ = lock.Close()
	}
	return errors.Is(err, ErrLocked)
}

// DamagedFiles lists the damaged databases that have been set aside in a data directory, newest first.
func DamagedFiles(dir string) []string { return directory(dir).damaged().paths() }

// read shows use all that the store holds while saving goes on, and again if that meets damage. backupMu is held.
func (s *Store) read(use func(snapshot) error) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.mending(func() error { return s.tryRead(use) })
}

// tryRead is called with mu held, and lets go of it while it reads the file.
func (s *Store) tryRead(use func(snapshot) error) error {
	db := s.db
	if db == nil {
		return use(snapshot{format, s.serial, s.memory.each})
	}
	data, err := scan(s.dir.database())
	if err != nil {
		return err
	}
	data.serial = s.serial
	release, err := db.pin()
	if err != nil {
		return err
	}
	s.mu.Unlock()
	err = use(data)
	release()
	s.mu.Lock()
	if err != nil && s.db != db {
		return s.mending(func() error { return s.tryRead(use) }) // a write met the same damage first
	}
	return err
}

func (s *Store) wantBackup() {
	select {
	case s.backupDue <- struct{}{}:
	default:
	}
}

func (s *Store) startBackups() (stop func()) {
	stopping, stopped := make(chan struct{}), make(chan struct{})
	sleep := func(d time.Duration) bool {
		select {
		case <-time.After(d):
			return true
		case <-stopping:
			return false
		}
	}
	go func() {
		defer close(stopped)
		for {
			select {
			case <-s.backupDue:
			case <-stopping:
				return
			}
			if !sleep(backupDelay) || !sleep(s.backUpIfChanged()) {
				return
			}
		}
	}()
	return sync.OnceFunc(func() {
		close(stopping)
		<-stopped
	})
}

// backUpIfChanged makes an automatic backup, and returns how long to leave before the next.
func (s *Store) backUpIfChanged() time.Duration {
	s.backupMu.Lock()
	defer s.backupMu.Unlock()
	s.mu.Lock()
	// Without a file nothing can have been saved, and a backup of nothing would hide the real ones.
	due := s.changed && s.db != nil
	s.changed = s.changed && !due
	select {
	case <-s.backupDue: // this backup answers every request so far
	default:
	}
	s.mu.Unlock()
	if !due {
		return 0
	}
	var path string
	var written fs.FileInfo
	err := s.read(func(data snapshot) (err error) {
		path, err = s.dir.backups().write(data)
		return err
	})
	if err == nil {
		written, err = os.Stat(path)
	}

	s.mu.Lock()
	defer s.mu.Unlock()
	if err != nil {
		if !s.backupFailing {
			slog.Warn("automatic backups are failing", "error", err)
		}
		s.changed, s.backupFailing = true, true
		s.wantBackup()
		return backupRetry
	}
	s.backupFailing = false
	if err := s.dir.backups().prune(keptBackups); err != nil {
		slog.Warn("an old backup cannot be removed", "error", err)
	}
	return time.Duration(written.Size()/backupRate) * time.Second
}
