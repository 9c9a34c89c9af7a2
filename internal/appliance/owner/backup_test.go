package owner

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"testing"
	"testing/synctest"
	"time"

	"github.com/mandlibox/mandlibox/internal/box"
	"github.com/mandlibox/mandlibox/internal/saved"
	"github.com/mandlibox/mandlibox/internal/view"
	"github.com/mandlibox/mandlibox/store"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestARecoveryIsShownUntilItHasHadItsTime(t *testing.T) {
	dir := t.TempDir()
	must(t, os.WriteFile(filepath.Join(dir, "mandlibox.db"), []byte("garbage"), 0o600))
	runFor := func(d time.Duration, atStart, atEnd view.Recovery) {
		synctest.Test(t, func(t *testing.T) {
			s, err := store.Open(dir)
			must(t, err)
			defer s.Close()
			b, err := box.Open(box.Config{Store: s})
			must(t, err)
			defer b.Close()
			New(Config{Dir: dir, Box: b, Store: s})
			first := b.Site().Recovered
			time.Sleep(d)
			if last := b.Site().Recovered; first != atStart || last != atEnd {
				t.Errorf("shown %q at the start and %q after %v, want %q and %q", first, last, d, atStart, atEnd)
			}
		})
	}
	runFor(noticeTime-time.Second, view.RecoveredEmpty, view.RecoveredEmpty)
	runFor(noticeTime+time.Second, view.RecoveredEmpty, "")
	runFor(time.Second, "", "")
}

func TestAWholeBackupThatNoBoxCouldStartFromIsRefused(t *testing.T) {
	s, err := store.Open(t.TempDir())
	must(t, err)
	defer s.Close()
	must(t, s.Save(saved.Change{Code: "HOME", Table: []byte(`{"main":{"id":"x","game":{"moves":"a1"}}}`), Roster: []byte(`[]`)}))
	backup, err := s.Backup(time.Now())
	must(t, err)
	if _, err := ReadBackup(bytes.NewReader(backup)); !errors.Is(err, store.ErrBadBackup) {
		t.Errorf("ReadBackup: %v", err)
	}
}

func TestABoxWithNoClockDatesABackupByThePhones(t *testing.T) {
	s, err := store.Open(t.TempDir())
	must(t, err)
	defer s.Close()
	b, err := box.Open(box.Config{Store: s, Date: func() time.Time { return time.Time{} }})
	must(t, err)
	defer b.Close()
	b.HearDate(time.Date(2041, time.June, 1, 0, 0, 0, 0, time.UTC))
	file, err := (&Owner{Config: Config{Box: b, Store: s}}).Backup()
	must(t, err)
	backup, err := ReadBackup(bytes.NewReader(file))
	must(t, err)
	if backup.Made.Year() != 2041 {
		t.Errorf("it was made on %v", backup.Made)
	}
}
