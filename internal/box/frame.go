package box

import (
	"cmp"
	"encoding/json"
	"sync"
	"time"

	"github.com/mandlibox/mandlibox/internal/party"
	"github.com/mandlibox/mandlibox/internal/view"
	"github.com/mandlibox/mandlibox/internal/view/refusal"
)

// freshFor is how old a frame may be when it is handed out, and so how far out its clocks can be.
const freshFor = 100 * time.Millisecond

// Frame is a room at one moment. Every viewer shares it, so it is encoded once.
type Frame struct {
	View *view.Room
	// ViewersVersion stays the same for as long as each member's own part of the snapshot does.
	ViewersVersion uint64

	room  *Room
	state party.State
	// boards are the side boards on show. The latest change to any was number boardChanges.
	boards       []boardVersion
	boardChanges uint64

	made time.Duration
	// dress adds what the box knows to the room's own view.
	dress func(*view.Room)
	json  func() []byte
}

type boardVersion struct {
	id      string
	version uint64
}

func (f *Frame) draw(now time.Duration) {
	shown := f.state.View(now)
	f.dress(shown)
	f.View, f.made = shown, now
	f.json = sync.OnceValue(func() []byte {
		encoded, _ := json.Marshal(shown) // A view has nothing that can fail to encode.
		return encoded
	})
}

// JSON is View, encoded. The caller must not change it.
func (f *Frame) JSON() []byte { return f.json() }

// Entry gives the player that a phone is, or the reason that it is none.
func (f *Frame) Entry(v party.Visitor) (string, view.Entry) { return f.state.Entry(v) }

// Viewer is a phone's own part of the snapshot, as far as the room knows it.
func (f *Frame) Viewer(v party.Visitor) view.Viewer { return f.state.Viewer(v) }

// KeptGames lists the games that a phone can pick up here.
func (f *Frame) KeptGames(phone string) view.KeptGames { return f.state.KeptGames(phone) }

// Board is one of the room's boards as it stands.
func (f *Frame) Board(id string) (*view.Board, error) {
	board := f.state.Board(id, f.room.clock.now())
	if board == nil {
		return nil, refusal.NoGame
	}
	board.Version = f.boardVersion(id)
	return board, nil
}

func (f *Frame) boardVersion(id string) uint64 {
	for _, b := range f.boards {
		if b.id == id {
			return b.version
		}
	}
	return 0
}

// fresh is the same version, with its clocks as they stand now.
func (f *Frame) fresh() *Frame {
	now := f.room.clock.now()
	if now-f.made <= freshFor {
		return f
	}
	again := *f
	again.draw(now)
	return &again
}

// Frame is the room as it stands. It never waits for the room's goroutine.
func (r *Room) Frame() *Frame {
	frame := *r.audience.latest().fresh()
	// A room hears only of the people whom it knows, and whoever asks may be new to it.
	frame.state = frame.state.Among(r.box.people.Load())
	return &frame
}

// prepare makes a frame of the state, and returns what shows it. Without redraw the snapshot
// stays as it was, and only those who follow a side board that has changed are woken.
func (r *Room) prepare(redraw, onDisk bool) (publish func()) {
	last := cmp.Or(r.audience.latest(), &Frame{View: &view.Room{}, state: r.state})
	next := *last
	next.room, next.state, next.boards = r, r.state, nil
	changed := []string{}
	r.state.SideBoards(&last.state, func(id string, differs bool) {
		version := last.boardVersion(id)
		if differs || version == 0 {
			next.boardChanges++
			version, changed = next.boardChanges, append(changed, id)
		}
		next.boards = append(next.boards, boardVersion{id, version})
	})
	if redraw {
		version, listening := last.View.Version+1, r.listeners.Load()
		day := r.box.calendar().Day
		next.dress = func(v *view.Room) {
			v.Boot, v.Version, v.Saved = r.boot, version, onDisk
			listening.mark(v)
			if v.Game == nil || v.Game.Result != nil {
				v.Puzzle = next.state.DailyPuzzle(day)
			}
		}
		next.draw(r.clock.now())
		next.json()
		changed = nil
	}
	if !r.state.SameForViewers(&last.state) {
		next.ViewersVersion++
	}
	return func() {
		r.audience.show(&next, changed)
		r.box.tv.show(&next, changed)
	}
}

func (r *Room) announce(event view.Event) {
	r.audience.announce(event)
	r.box.tv.announce(r.code, event)
}
