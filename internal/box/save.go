package box

import (
	"context"
	"encoding/json"
	"errors"
	"time"

	"github.com/mandlibox/mandlibox/internal/party"
	"github.com/mandlibox/mandlibox/internal/saved"
)

// errNotSaved is for what must not seem done until it is on disk. The log has the cause.
var errNotSaved = errors.New("the card did not take the change")

// saveRetry is how often a room tries a failing card again. Such a card can be slow to fail.
const saveRetry = 3 * time.Second

// disk is how far a room's state is ahead of the store's.
type disk struct {
	// written is the state last saved, or nil if none has been.
	written *party.State
	// games are finished, by number, and not yet saved.
	games map[int]party.Record
	// failing is why the last save failed, if it did.
	failing error
	retryAt time.Duration
	// erasing has the next commit delete the room instead.
	erasing bool
}

func (d *disk) add(records []party.Record) {
	for _, record := range records {
		if d.games == nil {
			d.games = map[int]party.Record{}
		}
		d.games[record.Result.Number] = record
	}
}

// startSaving hands all that is unsaved to the saver, for one transaction: a result
// with its points and its news. What it returns waits for the disk. If that fails, play goes on.
func (r *Room) startSaving() (finish func()) {
	saver, everyone := &r.box.saver, r.box.people.Load()
	if r.disk.erasing {
		pending := saver.add(everyone, saved.Change{Code: r.code, Delete: true})
		return func() { r.erased(saver.wait(pending)) }
	}
	// A failed save may have reached the disk all the same, so after one nothing is taken as written.
	since := r.disk.written
	if r.disk.failing != nil {
		since = nil
	}
	change, err := changeOf(&r.state, since, r.disk.games)
	var pending *batch
	switch {
	case err != nil:
		return func() { r.saved(err) }
	case r.disk.failing != nil && r.clock.now() < r.disk.retryAt:
		// It is not this room's turn to try, but another may save the people that it has changed.
		saver.add(everyone, change)
		return func() {}
	case change.Table != nil || change.Roster != nil || len(change.Games) > 0:
		pending = saver.add(everyone, change)
	case r.state.People() != since.People() && everyone != saver.written.Load():
		pending = saver.add(everyone)
	default:
		return func() { r.saved(nil) }
	}
	return func() { r.saved(saver.wait(pending)) }
}

func (r *Room) saved(err error) {
	if err != nil && r.disk.failing == nil {
		r.box.config.Log.Error("points cannot be saved; play goes on", "room", r.code, "problem", err)
	} else if err == nil && r.disk.failing != nil {
		r.box.config.Log.Info("saving again", "room", r.code)
	}
	if err == nil {
		r.disk.written, r.disk.games = new(r.state), nil
	}
	r.disk.failing, r.disk.retryAt = err, r.clock.now()+saveRetry
}

// erased stops a room that has been deleted, before it can save again.
func (r *Room) erased(err error) {
	if err == nil {
		r.disk = disk{}
		r.cancel()
		return
	}
	r.disk.erasing = false
	r.saved(err)
}

func changeOf(state, since *party.State, games map[int]party.Record) (saved.Change, error) {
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

// WithUnsaved calls use with what the box holds that the store has failed to take. If one of those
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

func (b *Box) unsaved() (changes []saved.Change, lastWritten map[*Room]*party.State, err error) {
	lastWritten = map[*Room]*party.State{}
	for _, r := range b.allRooms() {
		// A room that has stopped meanwhile has nothing to add.
		_ = r.do(context.Background(), func() {
			if r.disk.failing != nil {
				var change saved.Change
				change, err = changeOf(&r.state, nil, r.disk.games)
				changes, lastWritten[r] = append(changes, change), r.disk.written
			}
		})
		if err != nil {
			return nil, nil, err
		}
	}
	if len(changes) > 0 {
		changes[0].People, err = b.people.Load().Encode(b.saver.written.Load())
	}
	return changes, lastWritten, err
}

func savedSince(lastWritten map[*Room]*party.State) bool {
	for r, written := range lastWritten {
		same := false // as it stays for a room that has been deleted
		_ = r.do(context.Background(), func() { same = r.disk.written == written })
		if !same {
			return true
		}
	}
	return false
}
