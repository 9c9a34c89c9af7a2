package box

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/mandlibox/mandlibox/internal/party"
	"github.com/mandlibox/mandlibox/internal/party/people"
	"github.com/mandlibox/mandlibox/internal/view"
	"github.com/mandlibox/mandlibox/internal/view/refusal"
)

// MaxRooms is years of rooms for any family. Past it, the longest unused one with no points and no viewer is deleted.
const MaxRooms = 500

// Room finds a room by its code, as a person typed it.
func (b *Box) Room(typed string) (*Room, error) {
	code := cleanCode(typed)
	b.mu.Lock()
	defer b.mu.Unlock()
	switch r := b.rooms[code]; {
	case !b.open:
		return nil, refusal.Unavailable
	case r == nil:
		return nil, refusal.NoRoom
	default:
		return r, nil
	}
}

// NewRoom makes a room, and returns its code once it has been saved or could not be.
func (b *Box) NewRoom() (string, error) {
	b.lifecycle.Lock()
	defer b.lifecycle.Unlock()
	if err := b.makeSpace(); err != nil {
		return "", err
	}
	for {
		code := randomCode()
		switch _, err := b.Room(code); {
		case errors.Is(err, refusal.NoRoom):
			b.openEmptyRoom(code).markUsed()
			return code, nil
		case err != nil:
			return "", err
		}
	}
}

func (b *Box) openEmptyRoom(code string) *Room {
	r := b.openRoom(party.New(code, randomSeed(), b.people.Load()), false)
	<-r.ready
	return r
}

// openRoom needs a box that is running, or starting.
func (b *Box) openRoom(state party.State, onDisk bool) *Room {
	b.mu.Lock()
	defer b.mu.Unlock()
	r := startRoom(b, b.boot, state, onDisk)
	b.rooms[r.code] = r
	return r
}

func (b *Box) makeSpace() error {
	rooms := b.allRooms()
	if len(rooms) < MaxRooms {
		return nil
	}
	rooms = slices.DeleteFunc(rooms, func(r *Room) bool {
		return r.code == party.HomeCode || r.audience.size() > 0 || r.latest().HasPoints()
	})
	if len(rooms) == 0 {
		return refusal.TooManyRooms
	}
	unused := slices.MinFunc(rooms, func(a, b *Room) int {
		return cmp.Or(cmp.Compare(a.lastUsed.Load(), b.lastUsed.Load()), a.latest().ActiveAt().Compare(b.latest().ActiveAt()))
	})
	if b.erase(unused) != nil {
		return refusal.TooManyRooms
	}
	return nil
}

// DeleteRoom deletes a room with its points and games, and the people whom no other
// room knows. If that cannot be saved the room stays. The home room is emptied instead.
func (b *Box) DeleteRoom(ctx context.Context, code string) error {
	b.lifecycle.Lock()
	defer b.lifecycle.Unlock()
	r, err := b.Room(code)
	if err != nil {
		return err
	}
	if err := b.erase(r); err != nil {
		return err
	}
	return b.forget(ctx, func(everyone *people.Directory) (*people.Directory, error) {
		for _, m := range r.latest().Members() {
			if !(elsewhere{box: b}).Any(func(room *party.State) bool { _, known := room.Member(m.ID); return known }) {
				everyone = everyone.Delete(m.ID)
			}
		}
		return everyone, nil
	})
}

// erase needs lifecycle held.
func (b *Box) erase(r *Room) error {
	err := r.do(context.Background(), func() {
		_ = r.step(party.Close{}) // Never refused.
		r.disk.erasing = true
	})
	if err != nil {
		return err
	}
	if r.ctx.Err() == nil {
		return errNotSaved
	}
	r.stop()
	b.tv.forgetRoom(r.code)
	if r.code == party.HomeCode {
		b.openEmptyRoom(party.HomeCode)
	} else {
		b.mu.Lock()
		delete(b.rooms, r.code)
		b.mu.Unlock()
	}
	return b.changePeople(context.Background(), func(everyone *people.Directory) (*people.Directory, error) {
		return everyone.DropKept(func(kept people.KeptGame) bool { return kept.Room == r.code }), nil
	})
}

// RoomSummary is a room as the box's owner sees it.
type RoomSummary struct {
	*view.Room
	// Members are all who have ever been in it.
	Members []party.Member
}

// Rooms lists the rooms: the home room, then the rest by code.
func (b *Box) Rooms() []RoomSummary {
	var summaries []RoomSummary
	for _, r := range b.allRooms() {
		frame := r.Frame()
		summaries = append(summaries, RoomSummary{frame.View, frame.state.Members()})
	}
	order := func(s RoomSummary) string {
		if s.Home {
			return ""
		}
		return s.Code
	}
	slices.SortFunc(summaries, func(a, b RoomSummary) int { return cmp.Compare(order(a), order(b)) })
	return summaries
}
