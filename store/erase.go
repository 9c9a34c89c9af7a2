package store

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"

	"github.com/mandlibox/mandlibox/internal/saved"
	"github.com/mandlibox/mandlibox/internal/saved/format1"
)

// erasingSetting lists who was there before an erasure that has not finished.
const erasingSetting = ownSettings + "erasing"

// Erase calls remove, and then rewrites the database and its automatic backups without what that has
// deleted, which would linger in free pages. Any people whom it deleted leave the kept copies too.
// If a power cut or the card stops it after remove, the next start finishes it.
func (s *Store) Erase(remove func() error) error {
	people, err := s.People()
	if err != nil {
		return err
	}
	unfinished := s.Setting(erasingSetting)
	var before []saved.Identity
	_ = json.Unmarshal([]byte(unfinished), &before) // nearly always empty
	list, _ := json.Marshal(append(before, saved.Identities(people)...))
	if err := s.SetSetting(erasingSetting, string(list)); err != nil {
		return err
	}
	if err := remove(); err != nil {
		_ = s.SetSetting(erasingSetting, unfinished) // else the next start rewrites the files for nothing
		return err
	}
	return s.finishErasing()
}

func (s *Store) finishErasing() error {
	s.backupMu.Lock()
	defer s.backupMu.Unlock()
	list := s.Setting(erasingSetting)
	if list == "" {
		return nil
	}
	var before []saved.Identity
	people, err := s.People()
	if err = errors.Join(err, json.Unmarshal([]byte(list), &before)); err != nil {
		return fmt.Errorf("erasing: %w", err)
	}
	gone := saved.NewGone(before, saved.Identities(people))
	rest := edited(scanFile(s.dir.database()), []edit{{bucket: settingsBucket, key: []byte(erasingSetting)}})

	// Both of these may add to the kept copies: by finishing an upgrade, or by finding damage.
	s.mu.Lock()
	err = s.mending(s.makeWritable)
	s.mu.Unlock()
	if err == nil && gone.Anyone() {
		if err = s.read(func(data snapshot) error { return data.each.check() }); err == nil {
			err = s.dir.eraseKept(gone)
		}
	}
	if err == nil {
		s.mu.Lock()
		err = s.mending(func() error { return s.replaceAll(rest) })
		s.mu.Unlock()
	}
	if err != nil {
		return fmt.Errorf("erasing: %w", err)
	}
	return nil
}

// eraseKept rewrites the kept backups without some people. It deletes what cannot be rewritten:
// the damaged databases, whose whole values were salvaged, and copies that are damaged or half written.
func (d directory) eraseKept(gone saved.Gone) error {
	doomed := d.damaged().paths()
	for _, path := range []string{d.replaced().next(), d.beforeUpgrade(1)} {
		doomed = append(doomed, path+".new")
	}
	for _, path := range append(d.replaced().paths(), d.beforeUpgrade(1)) {
		switch err := eraseFrom(path, gone); {
		case errors.Is(err, ErrBadBackup) || errors.Is(err, ErrNewer):
			doomed = append(doomed, path)
		case err != nil && !errors.Is(err, os.ErrNotExist):
			return err
		}
	}
	for _, path := range doomed {
		if err := os.Remove(path); err != nil && !errors.Is(err, os.ErrNotExist) {
			return err
		}
	}
	return nil
}

func eraseFrom(path string, gone saved.Gone) error {
	data, made, err := readArchiveFile(path)
	if err != nil {
		return err
	}
	all := data.each
	data.each = func(visit visit) error {
		return all(func(bucket string, key, value []byte) error {
			switch {
			case bucket == peopleBucket && gone.Has(saved.IdentityOf(string(key), value)),
				bucket == settingsBucket && string(key) == erasingSetting:
				return nil
			case bucket == rostersBucket && data.format == 1:
				value = format1.Unname(value, gone)
			}
			return visit(bucket, key, value)
		})
	}
	return writeArchiveFile(path, data, made)
}
