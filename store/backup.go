package store

import (
	"fmt"
	"io"
	"log/slog"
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

// Backup writes all that the store holds, as of one moment, while saving goes on.
// The backup also has the unsaved changes, as if the card had taken them.
func (s *Store) Backup(w io.Writer, unsaved ...saved.Change) error {
	edits, err := editsFor(unsaved)
	if err != nil {
		return fmt.Errorf("making a backup: %w", err)
	}
	s.backupMu.Lock()
	archive, _, err := s.archive(edits...)
	s.backupMu.Unlock()
	if err != nil {
		return fmt.Errorf("making a backup: %w", err)
	}
	_, err = w.Write(archive)
	return err
}

// BackupDir is [Store.Backup] for a directory that this process has not opened. It takes no lock and
// changes nothing. If a box saves meanwhile it may fail, but it never writes a mixture of two moments.
func BackupDir(dir string, w io.Writer) error {
	if directory(dir).unused() {
		return fmt.Errorf("%s: %w", dir, ErrNoDatabase)
	}
	archive, err := writeArchive(scanFile(directory(dir).database()), time.Now())
	if err != nil {
		return fmt.Errorf("reading %s: %w", directory(dir).database(), err)
	}
	_, err = w.Write(archive)
	return err
}

// DamagedFiles lists the damaged databases that have been set aside in a data directory, newest first.
func DamagedFiles(dir string) []string { return directory(dir).damaged().paths() }

// archive returns a backup, and how much of the journal it covers. backupMu is held.
func (s *Store) archive(unsaved ...edit) (archive []byte, journalled int, err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	err = s.mending(func() error {
		journalled = len(s.journal.edits)
		archive, err = s.tryArchive(unsaved)
		return err
	})
	return archive, journalled, err
}

// tryArchive is called with mu held, and lets go of it while it reads the file.
func (s *Store) tryArchive(unsaved []edit) ([]byte, error) {
	db := s.db
	if db == nil {
		return writeArchive(edited(s.memory.each, unsaved), time.Now())
	}
	scanner, err := newScanner(s.dir.database())
	if err != nil {
		return nil, err
	}
	defer scanner.close()
	release, err := db.pin()
	if err != nil {
		return nil, err
	}
	s.mu.Unlock()
	archive, err := writeArchive(edited(scanner.each, unsaved), time.Now())
	release()
	s.mu.Lock()
	if err != nil && s.db != db {
		return s.tryArchive(unsaved) // a write met the same damage, and has mended it
	}
	return archive, err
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
	archive, journalled, err := s.archive()
	var path string
	if err == nil {
		path, err = s.dir.backups().write(archive)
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
	s.journal.backedUp(path, journalled)
	s.backupFailing = false
	if err := s.dir.backups().prune(keptBackups); err != nil {
		slog.Warn("an old backup cannot be removed", "error", err)
	}
	return time.Duration(len(archive)/backupRate) * time.Second
}
