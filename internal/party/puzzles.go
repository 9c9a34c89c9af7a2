package party

import (
	"slices"

	"github.com/mandlibox/mandlibox/internal/party/people"
	"github.com/mandlibox/mandlibox/internal/puzzle"
	"github.com/mandlibox/mandlibox/internal/view"
	"github.com/mandlibox/mandlibox/internal/view/refusal"
)

// Calendar is the box's, as the home room last took it in.
func (s *State) Calendar() puzzle.Calendar { return s.play.Calendar }

// keepCalendar has the home room save the calendar, since rooms do all the saving.
func (s *step) keepCalendar() {
	if s.play.Code == HomeCode {
		s.play.Calendar = s.Env.Calendar
	}
}

// DailyPuzzle is a day's puzzle as this room shows it, without the names of those whom its host has removed.
func (s *State) DailyPuzzle(day int) *view.DailyPuzzle {
	daily := s.people.DailyPuzzle(day)
	daily.Solvers = slices.DeleteFunc(daily.Solvers, func(solver view.Solver) bool {
		m := s.member(solver.ID)
		return m != nil && m.Removed
	})
	return &daily
}

// Solver is the id of whom a phone solves puzzles for: its own person, or else a guest of theirs in this room.
func (s *State) Solver(phone, guest string) (string, error) {
	on := s.peopleOn(phone)
	switch {
	case len(on) == 0:
		return "", refusal.NoName
	case !s.listed(on[0].ID):
		return "", refusal.NotMember
	case guest == "":
		return on[0].ID, nil
	case !slices.ContainsFunc(on, func(p *people.Person) bool { return p.ID == guest }):
		return "", refusal.NotYourGuest
	}
	return guest, nil
}
