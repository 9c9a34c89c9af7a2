package box

import (
	"cmp"
	"context"
	"sync"

	"github.com/mandlibox/mandlibox/internal/party"
	"github.com/mandlibox/mandlibox/internal/view"
)

// maxWaitingEvents is more reactions than a screen can show at once. Past it, the oldest go.
const maxWaitingEvents = 32

// AllBoards has a viewer follow every side board.
const AllBoards = "all"

// Viewer follows a room, or the TV's choice of room. It holds only the newest
// frame, so a slow one holds nobody up.
type Viewer struct {
	phone string
	// board is the side board that it follows besides its phone's own: an id, AllBoards or nothing.
	board string
	wake  chan struct{}
	leave func()

	// mu guards what is waiting to be taken.
	mu     sync.Mutex
	frame  *Frame
	events []view.Event
	ended  bool

	// taken is the frame that Take last looked at.
	taken *Frame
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

func newViewer(phone, board string) *Viewer {
	return &Viewer{phone: phone, board: board, wake: make(chan struct{}, 1)}
}

func (v *Viewer) follows(frame *Frame, board string) bool {
	return v.board == AllBoards || v.board == board || frame.state.Plays(v.phone, board)
}

// mayHear keeps advice from the players, and what is about a side game from those who are not looking at it.
func (v *Viewer) mayHear(frame *Frame, event view.Event) bool {
	looking := func(game string) bool {
		board := frame.state.SideBoardOf(game)
		return board == "" || v.follows(frame, board)
	}
	switch event := event.(type) {
	case view.Advice:
		return looking(event.Game) && !frame.state.Plays(v.phone, event.Game)
	case view.Sahi:
		return looking(event.Game)
	}
	return true
}

// Wake has a value whenever there may be something to take. The first frame comes that way too.
func (v *Viewer) Wake() <-chan struct{} { return v.wake }

// Take returns what is waiting, without blocking. It is for one goroutine.
func (v *Viewer) Take() Update {
	v.mu.Lock()
	frame, update := v.frame, Update{Events: v.events, Ended: v.ended}
	v.frame, v.events = nil, nil
	v.mu.Unlock()
	if frame == nil {
		return update
	}
	last := v.taken
	if v.taken = frame; last == nil || last.room != frame.room {
		last = &Frame{View: &view.Room{}}
	}
	if frame.View.Version != last.View.Version {
		update.Frame = frame.fresh()
	}
	for _, b := range frame.boards {
		// A guest who has been borrowed brings her board to a phone that was not following it.
		news := b.version != last.boardVersion(b.id) || frame.ViewersVersion != last.ViewersVersion && !v.follows(last, b.id)
		if news && v.follows(frame, b.id) {
			board, _ := frame.Board(b.id) // The frame lists it.
			update.Boards = append(update.Boards, board)
		}
	}
	return update
}

// Nudge wakes the viewer with nothing to take, for a reader that has news from elsewhere.
func (v *Viewer) Nudge() { v.deliver(func() {}) }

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

// Watch follows the room without being in it, and the side board with this id, or AllBoards.
func (r *Room) Watch(board string) *Viewer {
	v := newViewer("", board)
	v.leave = func() { r.audience.remove(v) }
	r.audience.add(v)
	return v
}

// Enter is Watch for a phone, whose person joins the room if they can, and is
// present until the last of their viewers closes.
func (r *Room) Enter(ctx context.Context, visitor party.Visitor, board string) (*Viewer, error) {
	r.box.today(true)
	var refused error
	err := r.do(ctx, func() {
		if refused = r.step(party.Arrive{Visitor: visitor}); refused == nil {
			r.streams[visitor.Phone]++
		}
	})
	if err = cmp.Or(err, refused); err != nil {
		return nil, err
	}
	r.markUsed()
	v := newViewer(visitor.Phone, board)
	v.leave = sync.OnceFunc(func() {
		r.audience.remove(v)
		r.markUsed()
		// A room that has stopped has nobody to tell.
		_ = r.do(context.Background(), func() { r.depart(visitor.Phone) })
	})
	r.audience.add(v)
	return v, nil
}

func (r *Room) depart(phone string) {
	if r.streams[phone]--; r.streams[phone] == 0 {
		delete(r.streams, phone)
		_ = r.step(party.Depart{Phone: phone}) // Never refused.
	}
}
