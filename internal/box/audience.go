package box

import (
	"slices"
	"sync"

	"github.com/mandlibox/mandlibox/internal/view"
)

// audience is a set of viewers, and the frame that they were last shown.
type audience struct {
	// mu guards every field, and keeps deliveries in order.
	mu      sync.Mutex
	viewers map[*Viewer]struct{}
	frame   *Frame
	closed  bool
}

func (a *audience) add(v *Viewer) {
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.viewers == nil {
		a.viewers = map[*Viewer]struct{}{}
	}
	a.viewers[v] = struct{}{}
	v.deliver(func() { v.frame, v.ended = a.frame, a.closed })
}

func (a *audience) remove(v *Viewer) {
	a.mu.Lock()
	defer a.mu.Unlock()
	delete(a.viewers, v)
}

func (a *audience) size() int {
	a.mu.Lock()
	defer a.mu.Unlock()
	return len(a.viewers)
}

func (a *audience) latest() *Frame {
	a.mu.Lock()
	defer a.mu.Unlock()
	return a.frame
}

// show wakes everyone if onlyBoards is nil, and otherwise those who follow one of those side boards.
func (a *audience) show(frame *Frame, onlyBoards []string) {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.frame = frame
	for v := range a.viewers {
		if onlyBoards == nil || slices.ContainsFunc(onlyBoards, func(id string) bool { return v.follows(frame, id) }) {
			v.deliver(func() { v.frame = frame })
		}
	}
}

func (a *audience) announce(event view.Event) {
	a.mu.Lock()
	defer a.mu.Unlock()
	for v := range a.viewers {
		if v.mayHear(a.frame, event) {
			v.deliver(func() { v.events = append(v.events[max(0, len(v.events)-maxWaitingEvents+1):], event) })
		}
	}
}

// hasScreen reports whether any viewer watches as a TV does.
func (a *audience) hasScreen() bool {
	a.mu.Lock()
	defer a.mu.Unlock()
	for v := range a.viewers {
		if v.phone == "" {
			return true
		}
	}
	return false
}

func (a *audience) close() {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.closed = true
	for v := range a.viewers {
		v.deliver(func() { v.ended = true })
	}
}
