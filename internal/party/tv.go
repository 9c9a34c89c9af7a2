package party

import (
	"time"

	"github.com/mandlibox/mandlibox/internal/party/timer"
	"github.com/mandlibox/mandlibox/internal/view"
	"github.com/mandlibox/mandlibox/internal/view/refusal"
)

const reviewTime = 20 * time.Second

// Liveliness is how much a room has for a TV to show.
type Liveliness int

// The levels, least first.
const (
	Empty Liveliness = iota
	// Occupied has someone present.
	Occupied
	// Practising has a computer game that someone is at, or a review.
	Practising
	// Partying has people at a game or about to be, or a fresh result.
	Partying
)

// Liveliness says how much the room has to show.
func (s *State) Liveliness() Liveliness {
	seatedHere := s.present(s.play.Holder) || s.present(s.play.Challenger)
	between := func(m *match) bool { return m.betweenPeople() && s.attended(m) || m.freshResult() }
	switch {
	case !s.AnyonePresent():
		return Empty
	case s.findMatch(between) != nil, s.format() != nil, s.live.finale != nil, seatedHere && (s.play.Phase == view.Picking || s.live.call.clock.Running()):
		return Partying
	case s.live.review != nil, s.findMatch(func(m *match) bool { return s.attended(m) && !m.shown.Expired() }) != nil:
		return Practising
	}
	return Occupied
}

// OnTV reports whether the host has put the room on the TV.
func (s *State) OnTV() bool { return s.play.OnTV }

// LeaveTV is another room's host having put theirs on the TV.
type LeaveTV struct{}

func (LeaveTV) apply(s *step) error {
	s.play.OnTV = false
	return nil
}

func (s *step) putOnTV(o order) error {
	if *o.On && s.Elsewhere.HasTV() {
		return refusal.TVBusy
	}
	s.play.OnTV = *o.On
	return nil
}

func (s *step) showReview(o order) error {
	if o.Past == nil {
		return refusal.NoGame
	}
	past := s.Current(*o.Past)
	switch {
	case !s.actsFor(o.By.Phone, past.Players.Bagh) && !s.actsFor(o.By.Phone, past.Players.Bakri):
		return refusal.NotYourGame
	case o.Turn == nil:
		return refusal.NoTurningPoint
	case o.NoScreen:
		return refusal.TVBusy
	}
	name := s.people.View(*past.Players.Of(o.Turn.Position.Turn())).Name
	s.live.review = &view.ShownReview{TurningPoint: *o.Turn, Number: past.Result.Number, Name: name}
	s.live.reviewShown = timer.Start(s.Now, reviewTime)
	return nil
}
