package party

import (
	"time"

	"github.com/mandlibox/mandlibox/internal/view"
)

// The times that the rules give.
const (
	pickTime     = 10 * time.Second
	resultTime   = 8 * time.Second
	holdTime     = 60 * time.Second
	callTime     = 30 * time.Second
	setAsideTime = 2 * time.Minute
	micSetupTime = 2 * time.Minute
	hostAwayTime = 10 * time.Minute
	eveningIdle  = 6 * time.Hour
)

// wakingTime is as long as a router may take to come back after a power cut.
const wakingTime = 3 * time.Minute

// deadline is a running timer, and what happens when it runs out.
type deadline struct {
	timer *timer
	fire  func(*step)
}

// NextDeadline is when the room next needs a Tick, on the scale of Env.Now.
func (s *State) NextDeadline() (time.Duration, bool) {
	first, ok := s.firstDeadline()
	if !ok {
		return 0, false
	}
	return first.timer.due(), true
}

// firstDeadline breaks a tie by the order below, so a lost seat comes before a
// move made for it.
func (s *State) firstDeadline() (first deadline, ok bool) {
	consider := func(t *timer, fire func(*step)) {
		if t.running && (!ok || t.due() < first.timer.due()) {
			first, ok = deadline{t, fire}, true
		}
	}
	// Some timers do their work just by having expired.
	nothing := func(*step) {}

	for i := range s.roster {
		m := &s.roster[i]
		if m.hold.running {
			consider(&m.hold, func(s *step) { s.holdRanOut(m) })
		}
		consider(&m.micSetup, nothing)
		consider(&m.addressBarred, nothing)
	}
	consider(&s.live.clock, (*step).clockRanOut)
	consider(&s.live.call.clock, nothing)
	consider(&s.live.pause, nothing)
	consider(&s.live.waking, nothing)
	consider(&s.live.hostAway, nothing)
	consider(&s.live.idle, (*step).idleRanOut)
	consider(&s.live.reviewShown, func(s *step) { s.live.review = nil })
	for i := range s.live.claims {
		consider(&s.live.claims[i].clock, nothing)
	}
	for i := range s.live.notices {
		consider(&s.live.notices[i].shown, (*step).dropOldNotices)
	}
	return first, ok
}

func (s *step) settleTimers() {
	s.live.woken = s.live.woken || s.live.waking.expired || s.AnyonePresent()
	asleep := !s.live.woken
	s.live.waking.keep(s.Now, wakingTime, asleep, false)
	for i := range s.roster {
		m := &s.roster[i]
		held := s.seated(m.ID) && !s.present(m.ID) && !s.computerPlaying() && !s.paused()
		m.hold.keep(s.Now, holdTime, held, held && (asleep || s.settingUpMic(m.ID) || s.claimHoldsSeat(m.ID)))
	}
	total, frozen := s.phaseClock()
	s.live.clock.keep(s.Now, total, total > 0, frozen || asleep)
	s.live.call.clock.keep(s.Now, callTime, s.live.call.member != "", asleep || s.settingUpMic(s.live.call.member))
	s.live.pause.keep(s.Now, setAsideTime, s.paused(), false)
	s.live.hostAway.keep(s.Now, hostAwayTime, s.table.Host != "" && !s.present(s.table.Host), false)
	s.live.idle.keep(s.Now, eveningIdle, s.eveningCanEnd(), false)
}

// phaseClock gives the length of the phase's clock, zero if it has none, and
// whether it stands still.
func (s *State) phaseClock() (total time.Duration, frozen bool) {
	switch {
	case s.table.Phase == view.Picking:
		both := s.present(s.table.Holder) && s.present(s.table.Challenger)
		return pickTime, !both || s.settingUpMic(s.table.Challenger)
	case s.table.Phase == view.Ended:
		return resultTime, false
	case s.peoplePlaying():
		return time.Duration(s.table.MoveSeconds) * time.Second, s.paused() || s.settingUpMic(s.table.Game.mover())
	}
	return 0, false
}

func (s *step) clockRanOut() {
	switch s.table.Phase {
	case view.Picking:
		s.pickRanOut()
	case view.Playing:
		s.moveRanOut()
	}
}

func (s *step) holdRanOut(m *member) {
	if s.table.Phase != view.Playing {
		s.tell(view.NoticeSeatEmptied, m.ID, "")
	}
	s.vacate(m.ID, view.ByAbsence)
}
