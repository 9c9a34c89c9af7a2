package party

import (
	"reflect"
	"slices"
	"time"

	"github.com/mandlibox/mandlibox/internal/party/people"
	"github.com/mandlibox/mandlibox/internal/party/timer"
	"github.com/mandlibox/mandlibox/internal/puzzle"
	"github.com/mandlibox/mandlibox/internal/view"
)

// wakingTime is as long as a router may take to come back after a power cut.
const wakingTime = 3 * time.Minute

// Env is all that a step knows of the world.
type Env struct {
	// Now is the time that the room has been listening for. Every countdown runs on it.
	Now time.Duration
	// Date is the wall clock, or zero if the box cannot trust it.
	Date  time.Time
	Times Times
	// Calendar is the box's count of days, for the puzzles.
	Calendar puzzle.Calendar
	// People is the box's directory. The new state has it with the step's changes.
	People    *people.Directory
	Elsewhere Elsewhere
}

// Input is something that happens to a room.
type Input interface {
	apply(*step) error
}

// Tick lets time pass and takes in changes to people, and nothing else.
type Tick struct{}

func (Tick) apply(s *step) error {
	s.unseen = true
	return nil
}

// Effects are what a step asks of whoever runs the room.
type Effects struct {
	// Redraw says that a snapshot may have changed, other than by its clocks running. Side boards are not in it.
	Redraw bool
	// Records are finished games to save in one transaction with the new state.
	Records []Record
	// Amended says that one of them had finished before, and now counts differently.
	Amended bool
	Events  []view.Event
}

// step is a state being worked on, at one instant.
type step struct {
	State
	Env
	// before is the state as the input found it.
	before  *State
	effects Effects
	// unseen is set by an input that leaves the view as it was.
	unseen bool
}

// Step fires whatever is overdue, each at its own instant, and then applies the
// input: a move that races its timeout has one outcome. A refused input changes
// nothing, but the state and effects still hold what was overdue.
func (s *State) Step(env Env, input Input) (State, Effects, error) {
	overdue := step{State: *s, Env: env}
	overdue.catchUp()
	next := overdue
	if err := next.change(input.apply); err != nil {
		return overdue.State, overdue.effects, err
	}
	return next.State, next.effects, nil
}

// change works on a copy of the state, and settles it.
func (s *step) change(apply func(*step) error) error {
	before := s.State
	s.State, s.before, s.unseen = before.clone(), &before, false
	if err := apply(s); err != nil {
		return err
	}
	s.settle()
	s.effects.Redraw = s.effects.Redraw || s.people != before.people || !s.unseen && !s.onlySideBoardsDiffer(&before)
	return nil
}

// onlySideBoardsDiffer spares everyone a snapshot for a side game's move.
func (s *State) onlySideBoardsDiffer(before *State) bool {
	// At time zero a running clock shows when it is due, which does not change as it runs.
	return !slices.Equal(s.play.Side, before.play.Side) && reflect.DeepEqual(s.View(0), before.View(0))
}

func (s *step) catchUp() {
	until := s.Now
	if s.people != s.Env.People || s.live.matchedTo == nil {
		if due, ok := s.NextDeadline(); ok {
			s.Now = min(due, until)
		}
		_ = s.change(func(s *step) error { s.people = s.Env.People; return nil })
	}
	s.Now = until
	s.countTimeSwitchedOff()
	for due, ok := s.NextDeadline(); ok && due <= until; due, ok = s.NextDeadline() {
		s.Now = due
		_ = s.change(func(s *step) error { s.soonest().Expire(); return nil })
	}
	s.Now = until
}

// settle draws the consequences of whatever has just changed. Inputs and timers
// only state facts: who sits, what pauses and which timers run are all worked out here.
func (s *step) settle() {
	// One consequence leads to another, as a result to a new round. Few chains are more than two long.
	const longestChain = 16
	for range longestChain {
		was := s.play.clone()
		s.settleOnce()
		if s.play.same(&was) && s.live.matchedTo == s.people {
			return
		}
	}
	panic("the room does not settle")
}

func (s *step) settleOnce() {
	s.matchRoster()
	s.settlePresence()
	s.settleClaims()
	s.live.woken = s.live.woken || s.live.waking.Expired() || s.AnyonePresent()
	s.live.waking.Keep(s.Now, wakingTime, !s.live.woken, false)
	s.settleMics()

	s.settleVotes()
	s.settleGuesses()
	s.settleBoards()
	s.settleEvening()
	s.settleFormat()
	// The main board has first call on people.
	s.settleLine()
	s.settleSideGames()
	s.settleClosing()

	s.live.hostAway.Keep(s.Now, s.Times.HostAway, s.play.Host != "" && !s.present(s.play.Host), false)
	s.keepEveningClock()
	s.settleNotices()
	s.settleLesson()
	s.keepCalendar()
	s.play.Total = s.total()
}

// NextDeadline is when the room next needs a Tick, on the scale of Env.Now.
func (s *State) NextDeadline() (time.Duration, bool) {
	if first := s.soonest(); first != nil {
		return first.Due(), true
	}
	return 0, false
}

// soonest is the running timer that is due first, or nil. A tie goes by the order below.
func (s *State) soonest() (first *timer.Timer) {
	consider := func(t *timer.Timer) {
		if t.Running() && (first == nil || t.Due() < first.Due()) {
			first = t
		}
	}
	for i := range s.roster {
		consider(&s.roster[i].hold)
		consider(&s.roster[i].micBudget)
		consider(&s.roster[i].addressBarred)
	}
	for m := range s.matches() {
		m.Timers(consider)
		consider(&m.shown)
	}
	for i := range s.play.Asks {
		consider(&s.play.Asks[i].lapse)
		consider(&s.play.Asks[i].choosy)
	}
	for i := range s.live.claims {
		consider(&s.live.claims[i].clock)
	}
	for i := range s.live.notices {
		consider(&s.live.notices[i].shown)
	}
	l := &s.live
	for _, t := range [...]*timer.Timer{&l.pick, &l.call.clock, &l.waking, &l.hostAway, &l.evening.idle, &l.evening.reunion, &l.reviewShown, &l.lesson.shown, &l.stage, &l.drag, &l.rollCall} {
		consider(t)
	}
	return first
}
