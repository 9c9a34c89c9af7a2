package party

import (
	"time"

	"github.com/mandlibox/mandlibox/internal/view"
)

// Env is all that a step knows of the world.
type Env struct {
	// Now is monotonic time since any fixed moment. Every countdown runs on it.
	Now time.Duration
	// Date is the wall clock, or zero if the box cannot trust it.
	Date time.Time
	// SpareCode is an unused room code, in case a computer game has to move out.
	SpareCode string
}

// Input is something that happens to a room.
type Input interface {
	apply(*step) error
}

// Tick lets time pass, and nothing else.
type Tick struct{}

func (Tick) apply(s *step) error {
	s.unseen = true
	return nil
}

// Effects are what a step asks of whoever runs the room.
type Effects struct {
	// Redraw says that the view may have changed, other than by its clocks running.
	Redraw bool
	// Records are finished games to save in one transaction with the new state.
	Records []Record
	// MovedOut is a new room that a computer game goes on in, to save in that transaction too.
	MovedOut *State
	Events   []view.Event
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
	next.State, next.before = overdue.clone(), &overdue.State
	if err := input.apply(&next); err != nil {
		return overdue.State, overdue.effects, err
	}
	next.settle()
	next.effects.Redraw = next.effects.Redraw || !next.unseen
	return next.State, next.effects, nil
}

func (s *step) catchUp() {
	until := s.Now
	s.countTimeSwitchedOff()
	// Most steps find nothing overdue, and copying a big room is most of their garbage.
	if due, ok := s.NextDeadline(); !ok || due > until {
		return
	}
	s.State = s.clone()
	for {
		first, ok := s.firstDeadline()
		if !ok || first.timer.due() > until {
			break
		}
		s.Now = first.timer.due()
		first.timer.expire()
		first.fire(s)
		s.settle()
		s.effects.Redraw = true
	}
	s.Now = until
}

// settle draws the consequences of whatever has just changed. Inputs and
// deadlines only state facts; who sits, what pauses and which timers run are
// all worked out here.
func (s *step) settle() {
	s.settleClaims()
	s.moveOutForPeople()
	s.settleSeats()
	s.settlePick()
	s.settlePause()
	s.settleTimers()
}
