package box

import (
	"sync"

	room "github.com/mandlibox/mandlibox/internal/party"
	"github.com/mandlibox/mandlibox/internal/view"
)

// tv chooses the room that the attached screen and /tv show.
type tv struct {
	audience audience

	// mu guards the fields below. It is taken before the audience's.
	mu      sync.Mutex
	rooms   map[string]candidate
	pinned  string
	showing string
}

type candidate struct {
	frame          *Frame
	busy, occupied bool
}

// WatchTV follows whichever room the TV shows.
func (b *Box) WatchTV() *Viewer {
	v := newViewer(b, "")
	v.leave = func() { b.tv.audience.remove(v) }
	b.tv.audience.add(v)
	return v
}

// choose prefers a host's wish while anyone is in their room, then the home
// room unless it is idle and another is not. It does not flit between busy rooms.
func (t *tv) choose() string {
	switch {
	case t.rooms[t.pinned].occupied:
		return t.pinned
	case t.rooms[room.HomeCode].busy:
		return room.HomeCode
	case t.rooms[t.showing].busy:
		return t.showing
	}
	choice := ""
	for code, c := range t.rooms {
		if c.busy && (choice == "" || code < choice) {
			choice = code
		}
	}
	if choice == "" {
		return room.HomeCode
	}
	return choice
}

// follow shows the chosen room, if that or its frame has changed.
func (t *tv) follow() {
	t.showing = t.choose()
	if frame := t.rooms[t.showing].frame; frame != nil && frame != t.audience.latest() {
		t.audience.show(frame)
	}
}

func (t *tv) show(frame *Frame) {
	c := candidate{frame, frame.state.Busy(), frame.state.AnyonePresent()}
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.rooms == nil {
		t.rooms = map[string]candidate{}
	}
	t.rooms[frame.View.Code] = c
	t.follow()
}

func (t *tv) announce(code string, event view.Event) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if code == t.showing {
		t.audience.announce(event)
	}
}

func (t *tv) forgetRoom(code string) {
	t.mu.Lock()
	defer t.mu.Unlock()
	delete(t.rooms, code)
	if t.pinned == code {
		t.pinned = ""
	}
	t.follow()
}

func (t *tv) forgetRooms() {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.rooms, t.pinned = nil, ""
}

func (t *tv) isPinned(code string) bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.pinned == code
}

// pin returns the room that was pinned before. The choice follows at the next show.
func (t *tv) pin(code string, on bool) (former string) {
	t.mu.Lock()
	defer t.mu.Unlock()
	former = t.pinned
	if on {
		t.pinned = code
	} else if former == code {
		t.pinned = ""
	}
	return former
}

func (r *Room) putOnTV(on bool) {
	if former, err := r.box.Room(r.box.tv.pin(r.code, on)); err == nil && former != r {
		former.askToPublish()
	}
	r.publish()
}
