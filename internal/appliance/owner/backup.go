package owner

import (
	"fmt"
	"io"
	"time"

	"github.com/mandlibox/mandlibox/internal/box"
	"github.com/mandlibox/mandlibox/internal/saved"
	"github.com/mandlibox/mandlibox/internal/view"
	"github.com/mandlibox/mandlibox/store"
)

const (
	// MaxBackup is the size of the largest file to restore from: a lifetime of games, unpacked.
	MaxBackup = 64 << 20
	// noticeTime is how long the screens tell of a recovery. A restart before then tells of it again.
	noticeTime = 30 * time.Minute
)

// BackupName is the name to save a backup under.
func BackupName(made time.Time) string {
	return "mandlibox-backup-" + made.Format("2006-01-02-150405") + ".jsonl.gz"
}

// ReadBackup makes sure that a backup is whole, and that a box could start from it.
func ReadBackup(r io.Reader) (*store.Backup, error) {
	backup, err := store.ReadBackup(r)
	if err != nil {
		return nil, err
	}
	if err := box.Check(backup.People, backup.Rooms); err != nil {
		return nil, fmt.Errorf("%w: %w", store.ErrBadBackup, err)
	}
	return backup, nil
}

// Backup has all the rooms, people, games and settings, and is made while play goes on. It has
// what a failing card has refused too, as that is when a backup matters most.
func (o *Owner) Backup() (backup []byte, err error) {
	err = o.Box.WithUnsaved(func(unsaved []saved.Change) error {
		backup, err = o.Store.Backup(o.Box.BestDate(), unsaved...)
		return err
	})
	return backup, err
}

// Restore starts the box again from a backup, and returns where the replaced data is kept.
// A bad backup disturbs no game.
func (o *Owner) Restore(file io.Reader) (kept string, err error) {
	backup, err := ReadBackup(file)
	if err != nil {
		return "", err
	}
	o.mu.Lock()
	defer o.mu.Unlock()
	// The restore would fail on such a card, and stopping the rooms for it would lose what they hold.
	err = o.Box.WithUnsaved(func(unsaved []saved.Change) error {
		if len(unsaved) > 0 {
			return ErrNotSaved
		}
		return nil
	})
	if err != nil {
		return "", err
	}
	name := o.Name()
	err = o.Box.Reload(func() error {
		if kept, err = o.Store.Restore(backup); err != nil {
			return notSaved(err)
		}
		o.ShowLanguage()
		o.Box.UpdateSite(func(site *view.Site) { site.Recovered = "" })
		return nil
	})
	if err == nil && o.Name() != name {
		err = o.Rename(o.Name())
	}
	return kept, err
}

func (o *Owner) showRecovery(recovery store.Recovery) {
	show := func(shown view.Recovery) { o.Box.UpdateSite(func(site *view.Site) { site.Recovered = shown }) }
	o.noticeMu.Lock()
	defer o.noticeMu.Unlock()
	if o.notice != nil {
		o.notice.Stop()
	}
	if recovery.Restored {
		show(view.RecoveredFromBackup)
	} else {
		show(view.RecoveredEmpty)
	}
	o.notice = time.AfterFunc(noticeTime, func() {
		if o.Store.DismissRecovery() == nil { // while the card is failing, the notice stays
			show("")
		}
	})
}
