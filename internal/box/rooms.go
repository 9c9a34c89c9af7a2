package box

import (
	"cmp"
	"context"
	"slices"

	room "github.com/mandlibox/mandlibox/internal/party"
	"github.com/mandlibox/mandlibox/internal/view"
	"github.com/mandlibox/mandlibox/internal/view/refusal"
)

// MaxRooms is years of rooms for any family. Past it, one with no points and no viewer makes way.
const MaxRooms = 500

// Room finds a room by its code, as a person typed it.
func (b *Box) Room(typed string) (*Room, error) {
	code := cleanCode(typed)
	b.mu.Lock()
	defer b.mu.Unlock()
	if r := b.rooms[code]; r != nil {
		return r, nil
	}
	if b.rooms[room.HomeCode] == nil {
		return nil, refusal.Unavailable
	}
	return nil, refusal.NoRoom
}

// NewRoom makes a room, and returns its code once it has been saved or could not be.
func (b *Box) NewRoom(ctx context.Context) (string, error) {
	if !b.makeSpace("") {
		return "", refusal.TooManyRooms
	}
	r := b.openRoom(room.New(b.reserveCode(), randomSeed()), false)
	if r == nil {
		return "", refusal.Unavailable
	}
	return r.code, r.do(ctx, func() {})
}

// openRoom returns nil if the box has stopped.
func (b *Box) openRoom(state room.State, onDisk bool) *Room {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.rooms == nil {
		return nil
	}
	r := startRoom(b, b.boot, state, onDisk)
	b.rooms[r.code] = r
	delete(b.reserved, r.code)
	return r
}

func (b *Box) reserveCode() string {
	b.mu.Lock()
	defer b.mu.Unlock()
	for {
		if code := randomCode(); b.rooms[code] == nil && !b.reserved[code] {
			b.reserved[code] = true
			return code
		}
	}
}

func (b *Box) releaseCode(code string) {
	b.mu.Lock()
	defer b.mu.Unlock()
	delete(b.reserved, code)
}

// makeSpace reports whether there is space for a new room, deleting the one that
// will be missed least if need be. opened is the new room's code, if it is open already.
func (b *Box) makeSpace(opened string) bool {
	rooms := slices.DeleteFunc(b.allRooms(), func(r *Room) bool { return r.code == opened })
	if len(rooms) < MaxRooms {
		return true
	}
	rooms = slices.DeleteFunc(rooms, func(r *Room) bool { return !r.disposable() })
	if len(rooms) == 0 {
		return false
	}
	worth := func(r *Room) int {
		switch state := &r.audience.latest().state; {
		case state.HasGame():
			return 2
		case state.HasPastGames():
			return 1
		}
		return 0
	}
	least := slices.MinFunc(rooms, func(a, b *Room) int {
		return cmp.Or(cmp.Compare(worth(a), worth(b)), cmp.Compare(a.audience.latest().made, b.audience.latest().made))
	})
	return b.DeleteRoom(least.code) == nil
}

func (r *Room) disposable() bool {
	return r.code != room.HomeCode && r.audience.size() == 0 && !r.audience.latest().state.HasPoints()
}

// DeleteRoom deletes a room with its people and games, or changes nothing if
// that cannot be saved. The home room is emptied instead.
func (b *Box) DeleteRoom(code string) error {
	r, err := b.Room(code)
	if err != nil {
		return err
	}
	if stopped := r.do(context.Background(), func() { err = r.erase() }); stopped != nil {
		return stopped
	}
	if err != nil {
		return err
	}
	r.stop()
	b.tv.forgetRoom(r.code)
	if r.code == room.HomeCode {
		b.openRoom(room.New(room.HomeCode, randomSeed()), false)
		return nil
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	delete(b.rooms, r.code)
	return nil
}

// RoomSummary is a room as the box's owner sees it.
type RoomSummary struct {
	*view.Room
	// People are all whom the room has data on, also those who have left.
	People []view.Person
}

// Rooms lists the rooms: the home room, then the rest by code.
func (b *Box) Rooms() []RoomSummary {
	var summaries []RoomSummary
	for _, r := range b.allRooms() {
		frame := r.Frame()
		summaries = append(summaries, RoomSummary{frame.View, frame.state.People()})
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
