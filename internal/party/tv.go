package party

import (
	"fmt"
	"slices"
	"strings"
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
	// Practising has a computer game that someone is at, a review or the lesson.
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
	case s.live.review != nil, s.live.lesson.shown.Set(), s.findMatch(func(m *match) bool { return s.attended(m) && !m.shown.Expired() }) != nil:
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
	if s.play.OnTV = *o.On; *o.On {
		s.live.tvShows++
	}
	return nil
}

func (s *step) setTVVolume(o order) error {
	if *o.Volume < 0 || *o.Volume > view.FullVolume {
		return fmt.Errorf(`%w: "volume" is 0 to %d`, refusal.BadRequest, view.FullVolume)
	}
	s.play.TVQuieter = view.FullVolume - *o.Volume
	return nil
}

func (s *step) setTVLanguage(o order) error {
	if !slices.Contains(view.Languages(), o.Language) {
		return fmt.Errorf(`%w: "language" is one of %s`, refusal.BadRequest, strings.Join(view.Languages(), ", "))
	}
	s.play.TVLanguage = o.Language
	s.live.tvChoices++
	return nil
}

// OwnersLanguage is the owner having chosen the TV's language, which overrules what any host chose before.
type OwnersLanguage struct{}

func (OwnersLanguage) apply(s *step) error {
	s.play.TVLanguage = ""
	s.live.tvChoices++
	return nil
}

func (s *State) tvView() view.TV {
	return view.TV{
		Volume:   view.FullVolume - s.play.TVQuieter,
		Language: s.play.TVLanguage,
		Choices:  s.live.tvChoices,
		Shows:    s.live.tvShows,
		Lesson:   s.live.lesson.view(),
	}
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
	s.live.tvShows++
	return nil
}
