package box

import (
	"context"
	"encoding/json"
	"time"

	room "github.com/mandlibox/mandlibox/internal/party"
	"github.com/mandlibox/mandlibox/internal/saved"
)

// saveRetry is how often a room tries a failing card again.
const saveRetry = 3 * time.Second

// disk is how far a room's state is ahead of the store's.
type disk struct {
	// written is the state last saved, or nil if none has been.
	written *room.State
	// games are finished, by number, and not yet saved.
	games   map[int]room.Record
	failing bool
	retryAt time.Duration
}

func (d *disk) add(records []room.Record) {
	for _, record := range records {
		if d.games == nil {
			d.games = map[int]room.Record{}
		}
		d.games[record.Result.Number] = record
	}
}

// save writes all that is unsaved in one transaction: a result with its points,
// and a game that moves out with the room that it leaves. If that fails, play goes on.
func (r *Room) save(moved *room.State) {
	err := r.write(moved)
	if err == nil {
		written := r.state
		r.disk.written, r.disk.games = &written, nil
	}
	if failing := err != nil; failing && !r.disk.failing {
		r.box.config.Log.Error("points cannot be saved; play goes on", "room", r.code, "problem", err)
	} else if !failing && r.disk.failing {
		r.box.config.Log.Info("saving again", "room", r.code)
	}
	r.disk.failing, r.disk.retryAt = err != nil, r.box.now()+saveRetry
	if moved != nil {
		r.openMoved(moved, err == nil)
	}
}

func (r *Room) write(moved *room.State) error {
	// A failed save may have reached the disk all the same, so after one nothing is taken as written.
	since := r.disk.written
	if r.disk.failing {
		since = nil
	}
	change, err := changeOf(&r.state, since, r.disk.games)
	if err != nil || change.Table == nil && change.Roster == nil && len(change.Games) == 0 {
		return err
	}
	changes := []saved.Change{change}
	if moved != nil {
		if change, err = changeOf(moved, nil, nil); err != nil {
			return err
		}
		changes = append(changes, change)
	}
	return r.box.config.Store.Save(changes...)
}

func changeOf(state, since *room.State, games map[int]room.Record) (saved.Change, error) {
	change := saved.Change{Code: state.Code()}
	var err error
	if change.Table, change.Roster, err = state.Encode(since); err != nil || len(games) == 0 {
		return change, err
	}
	change.Games = map[int][]byte{}
	for number, record := range games {
		if change.Games[number], err = json.Marshal(record); err != nil {
			break
		}
	}
	return change, err
}

// WithUnsaved calls use with what the rooms hold that the store has failed to take. If one of those
// rooms saves meanwhile it calls use again, because the store is then ahead of what use was given.
func (b *Box) WithUnsaved(use func([]saved.Change) error) error {
	for {
		changes, lastWritten, err := b.unsaved()
		if err != nil {
			return err
		}
		if err := use(changes); err != nil || !savedSince(lastWritten) {
			return err
		}
	}
}

func (b *Box) unsaved() (changes []saved.Change, lastWritten map[*Room]*room.State, err error) {
	lastWritten = map[*Room]*room.State{}
	for _, r := range b.allRooms() {
		// A room that has stopped meanwhile has nothing to add.
		_ = r.do(context.Background(), func() {
			if r.disk.failing {
				var change saved.Change
				change, err = changeOf(&r.state, nil, r.disk.games)
				changes, lastWritten[r] = append(changes, change), r.disk.written
			}
		})
		if err != nil {
			return nil, nil, err
		}
	}
	return changes, lastWritten, nil
}

func savedSince(lastWritten map[*Room]*room.State) bool {
	for r, written := range lastWritten {
		same := false // as it stays for a room that has been deleted
		_ = r.do(context.Background(), func() { same = r.disk.written == written })
		if !same {
			return true
		}
	}
	return false
}

func (r *Room) openMoved(moved *room.State, onDisk bool) {
	r.spareCode = ""
	r.box.openRoom(*moved, onDisk)
	// Making space waits on another room, which a room's own goroutine must never do.
	go r.box.makeSpace(moved.Code())
}

// erase deletes the room from the store, and stops it before it can save again.
func (r *Room) erase() error {
	if err := r.box.config.Store.Save(saved.Change{Code: r.code, Delete: true}); err != nil {
		return err
	}
	r.disk = disk{}
	r.cancel()
	return nil
}
