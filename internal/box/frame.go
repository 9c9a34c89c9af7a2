package box

import (
	"encoding/json"
	"sync"
	"time"

	room "github.com/mandlibox/mandlibox/internal/party"
	"github.com/mandlibox/mandlibox/internal/view"
)

// freshFor is how old a frame may be when it is handed out, and so how far out its clocks can be.
const freshFor = 100 * time.Millisecond

// Frame is a room at one version. Every viewer shares it, so it is encoded once.
type Frame struct {
	View *view.Room

	state room.State
	made  time.Duration
	// dress adds what the box knows to the room's own view.
	dress func(*view.Room)
	json  func() []byte
}

func newFrame(state room.State, now time.Duration, dress func(*view.Room)) *Frame {
	f := &Frame{View: state.View(now), state: state, made: now, dress: dress}
	dress(f.View)
	f.json = sync.OnceValue(func() []byte {
		encoded, _ := json.Marshal(f.View) // A view has nothing that can fail to encode.
		return encoded
	})
	return f
}

// JSON is View, encoded. The caller must not change it.
func (f *Frame) JSON() []byte { return f.json() }

// Entry gives the player that a browser is, or the reason that it is none.
func (f *Frame) Entry(v room.Visitor) (string, view.Entry) { return f.state.Entry(v) }

// at is the same version, with its clocks as they stand at now.
func (f *Frame) at(now time.Duration) *Frame {
	if now-f.made <= freshFor {
		return f
	}
	return newFrame(f.state, now, f.dress)
}

// Frame is the room as it stands. It never waits for the room's goroutine.
func (r *Room) Frame() *Frame { return r.audience.latest().at(r.box.now()) }

func (r *Room) publish() {
	r.version++
	boot, version, onDisk := r.boot, r.version, !r.disk.failing
	onTV, listening := r.box.tv.isPinned(r.code), r.listeners.Load()
	frame := newFrame(r.state, r.box.now(), func(v *view.Room) {
		v.Boot, v.Version, v.Saved, v.OnTV = boot, version, onDisk, onTV
		listening.mark(v)
	})
	r.audience.show(frame)
	r.box.tv.show(frame)
}

func (r *Room) announce(event view.Event) {
	r.audience.announce(event)
	r.box.tv.announce(r.code, event)
}
