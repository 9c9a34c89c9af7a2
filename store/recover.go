package store

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"os"

	"github.com/mandlibox/mandlibox/internal/plumbing/durable"
)

// Recovery tells of a damaged database that the store has replaced.
type Recovery struct {
	// Restored is false if nothing could be salvaged, and the box began again from nothing.
	Restored bool `json:"restored"`
	// Kept is where the damaged file goes. It is empty if the file had vanished.
	Kept string `json:"kept,omitempty"`
}

// ownSettings begins the names of the store's notes to itself, which no restore brings in.
const ownSettings = "store."

// recoverySetting is saved along with the restored data, so no power cut makes a recovery silent.
const recoverySetting = ownSettings + "recovery"

// Recovered reports the last recovery, across restarts, until [Store.DismissRecovery].
func (s *Store) Recovered() (Recovery, bool) {
	var r Recovery
	err := json.Unmarshal([]byte(s.Setting(recoverySetting)), &r)
	return r, err == nil
}

// DismissRecovery records that people have been told.
func (s *Store) DismissRecovery() error { return s.SetSetting(recoverySetting, "") }

// OnRecovered has f called, in a goroutine of its own, after each recovery from now on.
func (s *Store) OnRecovered(f func(Recovery)) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.onRecovered = f
}

// load reads an existing directory, and mends or upgrades it if need be.
func (s *Store) load() error {
	// A cut between the two renames of a recovery leaves all that was salvaged under the new file's name.
	if _, err := os.Stat(s.dir.database()); errors.Is(err, fs.ErrNotExist) && scanFile(s.dir.newDatabase()).check() == nil {
		_ = durable.Rename(s.dir.newDatabase(), s.dir.database())
	}
	found, damage := scan(s.dir.database())
	if damage == nil {
		damage = found.each.only(notGame)(s.memory.add)
	}
	if damage != nil && !errors.Is(damage, errDamaged) {
		return damage
	}
	// Unlike a full or failing card, wrong permissions are a mistake that will not pass.
	if err := s.dir.probe(); errors.Is(err, fs.ErrPermission) {
		return fmt.Errorf("it cannot be written: %w", err)
	}
	switch {
	case damage != nil:
		return s.mend(damage, nil)
	case found.format < format:
		data, err := s.upgrade(found)
		if err != nil {
			return err
		}
		return s.takeOver(data)
	}
	s.serial = found.serial + 1 // a cut may have left pages of that transaction, unfinished
	err := s.openFile(false)
	if err != nil && !errors.Is(err, fs.ErrPermission) {
		slog.Warn("the database is read-only for now", "error", err)
		err = s.openFile(true)
	}
	s.changed = true // the plug may have been pulled since the last backup
	s.wantBackup()
	return err
}

func (s *Store) create() error {
	s.fileless = true
	err := s.makeWritable()
	if isFull(err) {
		slog.Warn("there is no room for a database yet", "error", err)
		return nil
	} else if err != nil {
		return fmt.Errorf("it cannot be written: %w", err)
	}
	return nil
}

// mending runs f, and runs it again if it has met damage, once that is mended. mu is held.
func (s *Store) mending(f func() error) error {
	if s.closed {
		return errClosed
	}
	damage := fmt.Errorf("%w: it could not be opened", errDamaged)
	if s.db != nil || s.fileless {
		if damage = f(); !errors.Is(damage, errDamaged) || s.fileless {
			return damage
		}
	}
	if s.db != nil {
		s.db.abandon()
		s.db = nil
	}
	if err := s.mend(damage, s.memory); err != nil {
		return err
	}
	return f()
}

// mend replaces a damaged database with what can be salvaged. A box that is
// running knows all but its finished games, and salvages only those.
func (s *Store) mend(damage error, known contents) error {
	salvaged, anything, err := salvage(s.dir)
	if err != nil {
		return fmt.Errorf("%w, and its backup cannot be used: %w", damage, err)
	}
	s.serial, s.keepOld = max(s.serial, salvaged.serial), nil
	data, err := s.upgrade(salvaged)
	if err != nil {
		return err
	}
	if known != nil {
		data = data.only(isGame).then(known.each)
	}
	recovery := Recovery{Restored: anything || known != nil}
	if _, err := os.Stat(s.dir.database()); err == nil {
		recovery.Kept = s.dir.damaged().next()
	}
	s.keepOld = append(s.keepOld, func() error { return s.dir.damaged().adopt(s.dir.database()) })
	slog.Error("replacing the database", "cause", damage, "restored", recovery.Restored, "kept", recovery.Kept)
	note, _ := json.Marshal(recovery)
	if err := s.takeOver(edited(data, []edit{{bucket: settingsBucket, key: []byte(recoverySetting), value: note}})); err != nil {
		return err
	}
	if s.onRecovered != nil {
		go s.onRecovered(recovery)
	}
	return nil
}

// takeOver makes data all that the store holds: in a new file, or in memory until the card takes one.
func (s *Store) takeOver(data source) error {
	refused := s.rebuild(data)
	if refused == nil {
		return nil
	}
	slog.Warn("the new database cannot be written yet", "error", refused)
	memory := newContents()
	if err := data(memory.add); err != nil {
		return errors.Join(refused, err)
	}
	s.memory, s.fileless = memory, true
	return nil
}
