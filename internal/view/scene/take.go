package scene

import (
	"time"

	"github.com/mandlibox/mandlibox/internal/view"
)

const (
	// pageEvery is how long each page of a long list stays.
	pageEvery = 8 * time.Second
	restAfter = 5 * time.Minute
	restStep  = time.Minute
)

// take is one scene in the making. Whatever depends on the time asks one of
// the methods here, which also note when the answer will next change.
type take struct {
	*Director
	*Scene
	now   time.Time
	stays time.Duration
}

// within reports whether less than d has passed since start. A zero start is long ago.
func (t *take) within(start time.Time, d time.Duration) bool {
	if start.IsZero() || t.now.Sub(start) >= d {
		return false
	}
	t.stays = min(t.stays, d-t.now.Sub(start))
	return true
}

// periods counts the whole periods since start.
func (t *take) periods(start time.Time, period time.Duration) int64 {
	passed := t.now.Sub(start)
	t.stays = min(t.stays, period-passed%period)
	return int64(passed / period)
}

// turn says whose turn it is among things that share a place. It goes by the
// time of day, so that two TVs turn together whenever each was switched on.
func (t *take) turn(among int, period time.Duration) int {
	if among < 2 {
		return 0
	}
	return int(t.periods(t.now.Truncate(24*time.Hour), period) % int64(among))
}

// page turns by itself, unless the screen is resting.
func (t *take) page(items, most int) Page {
	page := Page{Of: pagesOf(items, most)}
	if t.Rest == 0 {
		page.Number = t.turn(page.Of, pageEvery)
	}
	return page
}

func pagesOf(items, most int) int { return max(1, (items+most-1)/most) }

// onPage shares the items evenly among the pages, so that none is left with one name.
func onPage[T any](items []T, page Page) []T {
	start := func(number int) int { return (number*len(items) + page.Of - 1) / page.Of }
	return items[start(page.Number):start(page.Number+1)]
}

// clock brings a clock that was read at some time up to now.
func (t *take) clock(clock *view.Clock, readAt time.Time) *view.Clock {
	if clock == nil || !clock.Running {
		return clock
	}
	return &view.Clock{LeftMS: max(0, clock.LeftMS-t.now.Sub(readAt).Milliseconds()), TotalMS: clock.TotalMS, Running: true}
}

func (t *take) rest() int {
	if t.within(t.activeAt, restAfter) {
		return 0
	}
	return 1 + int(t.periods(t.activeAt.Add(restAfter), restStep))
}
