package box

import (
	"context"
	"sync"
	"time"

	room "github.com/mandlibox/mandlibox/internal/party"
	"github.com/mandlibox/mandlibox/internal/view"
)

// maxWaitingEvents is more reactions than a screen can show at once. Past it, the oldest go.
const maxWaitingEvents = 32

// Viewer follows a room, or the TV's choice of room. It holds only the newest
// frame, so a slow one holds nobody up.
type Viewer struct {
	browser string
	now     func() time.Duration
	wake    chan struct{}
	leave   func()

	// mu guards what is waiting to be taken.
	mu     sync.Mutex
	frame  *Frame
	events []view.Event
	ended  bool
}

// Update is what has happened since a viewer last looked.
type Update struct {
	// Frame is nil if the room has not changed.
	Frame *Frame
	// Boards are the side boards that the viewer follows, and that are new to it or have changed.
	Boards []*view.Board
	Events []view.Event
	// Ended says that nothing more will come.
	Ended bool
}

func newViewer(b *Box, browser string) *Viewer {
	return &Viewer{browser: browser, now: b.now, wake: make(chan struct{}, 1)}
}

// Wake has a value whenever there may be something to take. The first frame comes that way too.
func (v *Viewer) Wake() <-chan struct{} { return v.wake }

// Take returns what is waiting, without blocking.
func (v *Viewer) Take() Update {
	v.mu.Lock()
	update := Update{Frame: v.frame, Events: v.events, Ended: v.ended}
	v.frame, v.events = nil, nil
	v.mu.Unlock()
	if update.Frame != nil {
		update.Frame = update.Frame.at(v.now())
	}
	return update
}

// Close stops following. It may be called more than once.
func (v *Viewer) Close() { v.leave() }

func (v *Viewer) deliver(change func()) {
	v.mu.Lock()
	change()
	v.mu.Unlock()
	select {
	case v.wake <- struct{}{}:
	default:
	}
}

// Watch follows the room without being in it.
func (r *Room) Watch() *Viewer {
	v := newViewer(r.box, "")
	v.leave = func() { r.audience.remove(v) }
	r.audience.add(v)
	return v
}

// Enter follows the room as a named browser, which joins it if it can, and is
// present until the last of its viewers closes.
func (r *Room) Enter(ctx context.Context, visitor room.Visitor) (*Viewer, error) {
	v := newViewer(r.box, visitor.Browser)
	v.leave = sync.OnceFunc(func() {
		r.audience.remove(v)
		// A room that has stopped has nobody to tell.
		_ = r.do(context.Background(), func() { r.depart(visitor.Browser) })
	})
	var refused error
	err := r.do(ctx, func() {
		if refused = r.step(room.Arrive{Visitor: visitor}); refused == nil {
			r.streams[visitor.Browser]++
			r.audience.add(v)
		}
	})
	if err != nil {
		return nil, err
	}
	if refused != nil {
		return nil, refused
	}
	return v, nil
}

func (r *Room) depart(browser string) {
	if r.streams[browser]--; r.streams[browser] == 0 {
		delete(r.streams, browser)
		_ = r.step(room.Depart{Browser: browser}) // Never refused.
	}
}
