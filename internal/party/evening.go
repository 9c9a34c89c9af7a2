package party

import (
	"time"

	"github.com/mandlibox/mandlibox/internal/view"
)

// Evening is the number of the current evening.
func (s *State) Evening() int { return s.table.Evening }

func (s *step) openEvening() {
	s.changeMoveSeconds(view.DefaultMoveSeconds)
	if s.table.EveningPlayed {
		s.table.Evening++
		s.table.EveningPlayed = false
		for i := range s.roster {
			s.roster[i].EveningPoints = 0
		}
	}
	s.tell(view.NoticeNewEvening, "", "")
}

// idleRanOut also frees the seats of the last evening, so that the first to come need not wait for them.
func (s *step) idleRanOut() {
	s.openEvening()
	if !s.HasGame() && !s.AnyonePresent() {
		s.clearBoard()
	}
}

// eveningCanEnd reports whether idle time is counting toward a new evening:
// there is something to start afresh, and no clock to change under a running game.
func (s *State) eveningCanEnd() bool {
	begun := s.table.EveningPlayed || s.table.MoveSeconds != view.DefaultMoveSeconds
	return begun && (!s.peoplePlaying() || s.paused())
}

func (s *step) markActive() {
	s.table.ActiveAt = s.savedDate()
	s.live.idle, s.live.active = timer{}, true
}

// countTimeSwitchedOff is the one place where the date changes anything. It
// acts only until someone does something, so a wall clock that jumps during an
// evening moves nothing.
func (s *step) countTimeSwitchedOff() {
	if s.live.active || s.Date.IsZero() || s.table.ActiveAt.IsZero() || !s.live.idle.running {
		return
	}
	idle := min(max(s.Date.Sub(s.table.ActiveAt), 0), eveningIdle)
	if left := eveningIdle - idle; left < s.live.idle.remaining(s.Now) {
		s.live.idle.left, s.live.idle.since = left, s.Now
	}
}

// savedDate is the date in the form that survives saving unchanged.
func (s *step) savedDate() time.Time {
	if year := s.Date.Year(); year < 2000 || year > 9999 {
		return time.Time{}
	}
	return time.Unix(s.Date.Unix(), 0).UTC()
}
