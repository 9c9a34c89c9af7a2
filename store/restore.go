package store

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"strings"
	"time"

	"github.com/mandlibox/mandlibox/internal/saved"
)

// Summary says what a store or a backup holds, in the present format.
type Summary struct {
	Rooms    []saved.Room
	People   map[string][]byte
	Games    int
	Settings map[string]string
}

func summarize(data source) (Summary, error) {
	rest, games := newContents(), 0
	err := data(func(bucket string, key, value []byte) error {
		if bucket == gamesBucket {
			games++
			return nil
		}
		return rest.add(bucket, key, value)
	})
	settings := map[string]string{}
	for name, value := range rest[settingsBucket] {
		settings[name] = string(value)
	}
	return Summary{rest.rooms(), rest.people(), games, settings}, err
}

// Summary reads the whole database, while saving goes on.
func (s *Store) Summary() (summary Summary, err error) {
	s.backupMu.Lock()
	defer s.backupMu.Unlock()
	err = s.read(func(data snapshot) error {
		summary, err = summarize(data.each)
		return err
	})
	return summary, err
}

// Backup is a backup that has been read to its end, and is whole.
type Backup struct {
	Summary
	Made time.Time // by the clock of the box that made it
	// Packed is the backup as a box writes it, however it has been saved since.
	Packed []byte

	data source
}

// ReadBackup fails with [ErrBadBackup] or [ErrNewer], as soon as it can tell.
// Until a file has proved whole, it holds only one line of it unpacked.
func ReadBackup(r io.Reader) (*Backup, error) {
	file, made, err := readArchive(r)
	if err != nil {
		return nil, err
	}
	var packed bytes.Buffer
	if err := writeArchive(&packed, file, made); err != nil {
		return nil, err
	}
	backup := &Backup{Made: made, Packed: packed.Bytes()}
	file.each = func(visit visit) error { return archiveValues(bytes.NewReader(backup.Packed), visit) }
	if backup.data, err = upgraded(file); err != nil {
		return nil, badBackup(err)
	}
	backup.data = backup.data.only(func(bucket string, key []byte) bool {
		return bucket != settingsBucket || !strings.HasPrefix(string(key), ownSettings)
	})
	backup.Summary, err = summarize(backup.data)
	return backup, err
}

// Restore replaces all that the store holds with a backup. What it replaces becomes a
// backup too, at the path returned. Rooms read before the call must not be saved after it.
func (s *Store) Restore(backup *Backup) (kept string, err error) {
	s.backupMu.Lock()
	defer s.backupMu.Unlock()
	err = s.read(func(old snapshot) (err error) {
		kept, err = s.dir.replaced().write(old)
		return err
	})
	if err != nil {
		return "", fmt.Errorf("keeping the present data: %w", err)
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if err := s.mending(func() error { return s.replaceAll(backup.data) }); err != nil {
		return "", fmt.Errorf("restoring: %w", err)
	}
	return kept, nil
}

// replaceAll needs both locks. All that takes space is written before anything is replaced.
func (s *Store) replaceAll(data source) error {
	if err := s.makeWritable(); err != nil {
		return err
	}
	memory, err := s.build(data)
	if err != nil {
		return err
	}
	s.changed = true // if this fails from here on, the newest backup is not of the database
	s.wantBackup()
	if _, err = s.dir.backups().write(snapshot{format, s.serial, scanFile(s.dir.newDatabase())}); err == nil {
		err = s.dir.backups().prune(1) // the rest are of what is being replaced, which no recovery may bring back
	}
	if err != nil {
		_ = os.Remove(s.dir.newDatabase())
		return err
	}
	return s.install(memory)
}
