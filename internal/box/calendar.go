package box

import (
	"slices"
	"sync"
	"time"

	"github.com/mandlibox/mandlibox/internal/party"
	"github.com/mandlibox/mandlibox/internal/puzzle"
)

// almanac says which day's puzzle it is, for all the rooms. The home room saves it.
type almanac struct {
	// mu is never held while taking another lock.
	mu sync.Mutex
	puzzle.Almanac
}

func (b *Box) calendar() puzzle.Calendar {
	b.almanac.mu.Lock()
	defer b.almanac.mu.Unlock()
	return b.almanac.Calendar
}

func (b *Box) openCalendar(saved []party.State) {
	var calendar puzzle.Calendar
	if home := slices.IndexFunc(saved, func(s party.State) bool { return s.Code() == party.HomeCode }); home >= 0 {
		calendar = saved[home].Calendar()
	}
	opened := puzzle.OpenAlmanac(calendar, b.now()).At(b.now(), b.date(), false)
	b.almanac.mu.Lock()
	defer b.almanac.mu.Unlock()
	b.almanac.Almanac = opened
}

// today brings the calendar up to date, and returns its day. Visited says that a phone is asking.
func (b *Box) today(visited bool) int {
	b.almanac.mu.Lock()
	was := b.almanac.Calendar
	b.almanac.Almanac = b.almanac.At(b.now(), b.date(), visited)
	is := b.almanac.Calendar
	b.almanac.mu.Unlock()
	if is == was {
		return is.Day
	}
	for _, r := range b.allRooms() {
		if is.Day != was.Day {
			r.askToRedraw()
		} else if r.code == party.HomeCode {
			r.nudge()
		}
	}
	return is.Day
}

// turnDays runs for as long as the home room does, so that an idle TV gets its new puzzle.
func (r *Room) turnDays() {
	minutes := time.NewTicker(time.Minute)
	defer minutes.Stop()
	for {
		select {
		case <-minutes.C:
			r.box.today(false)
		case <-r.ctx.Done():
			return
		}
	}
}
