package party

import (
	"time"

	"github.com/mandlibox/mandlibox/internal/view"
)

// timer is a countdown on the monotonic clock that can stand still. The zero
// timer is unset, and setting a timer to zero starts it afresh at the next keep.
type timer struct {
	total time.Duration
	// left is what remained at since.
	left, since time.Duration
	running     bool
	expired     bool
}

func startTimer(now, total time.Duration) timer {
	return timer{total: total, left: total, since: now, running: true}
}

// keep makes the timer exist while it is wanted, and count while it is also not frozen.
func (t *timer) keep(now, total time.Duration, wanted, frozen bool) {
	if !wanted {
		*t = timer{}
		return
	}
	if !t.set() {
		*t = startTimer(now, total)
	}
	t.left, t.since = t.remaining(now), now
	t.running = !frozen && !t.expired
}

func (t *timer) expire() { t.left, t.running, t.expired = 0, false, true }

func (t timer) set() bool { return t.total > 0 }

func (t timer) due() time.Duration { return t.since + t.left }

func (t timer) remaining(now time.Duration) time.Duration {
	if !t.running {
		return t.left
	}
	return max(0, t.due()-now)
}

func (t timer) view(now time.Duration) *view.Clock {
	if !t.set() {
		return nil
	}
	return &view.Clock{LeftMS: t.remaining(now).Milliseconds(), TotalMS: t.total.Milliseconds(), Running: t.running}
}
