// Package timer is a countdown as a value. It reads no clock: the time is passed in.
package timer

import (
	"time"

	"github.com/mandlibox/mandlibox/internal/view"
)

// Timer is a countdown that can stand still. The zero Timer is unset, and
// setting one to zero starts it afresh at the next Keep.
type Timer struct {
	total time.Duration
	// left is what remained at since.
	left, since time.Duration
	running     bool
	expired     bool
}

// Start makes a running timer.
func Start(now, total time.Duration) Timer {
	return Timer{total: total, left: total, since: now, running: true}
}

// Keep makes the timer exist while it is wanted, and count while it is also not frozen.
// A timer that is as it should be stays == to what it was.
func (t *Timer) Keep(now, total time.Duration, wanted, frozen bool) {
	if !wanted {
		*t = Timer{}
		return
	}
	if !t.Set() {
		*t = Start(now, total)
	}
	if running := !frozen && !t.expired; running != t.running {
		t.left, t.since, t.running = t.Left(now), now, running
	}
}

// Shorten leaves a running timer with no more than left.
func (t *Timer) Shorten(now, left time.Duration) {
	if t.running && left < t.Left(now) {
		t.left, t.since = left, now
	}
}

// Expire is for whoever keeps the time to call, at Due.
func (t *Timer) Expire() { t.left, t.running, t.expired = 0, false, true }

// Set reports whether the timer exists.
func (t Timer) Set() bool { return t.total > 0 }

// Running reports whether it is counting.
func (t Timer) Running() bool { return t.running }

// Expired reports whether it has run out.
func (t Timer) Expired() bool { return t.expired }

// Due is when a running timer runs out.
func (t Timer) Due() time.Duration { return t.since + t.left }

// Left is what remains at now.
func (t Timer) Left(now time.Duration) time.Duration {
	if !t.running {
		return t.left
	}
	return max(0, t.Due()-now)
}

// Spent is how much has been counted by now.
func (t Timer) Spent(now time.Duration) time.Duration { return t.total - t.Left(now) }

// View is nil for a timer that is not set.
func (t Timer) View(now time.Duration) *view.Clock {
	if !t.Set() {
		return nil
	}
	return &view.Clock{LeftMS: t.Left(now).Milliseconds(), TotalMS: t.total.Milliseconds(), Running: t.running}
}
