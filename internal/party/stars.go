package party

import (
	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/party/board"
	"github.com/mandlibox/mandlibox/internal/party/people"
	"github.com/mandlibox/mandlibox/internal/view"
)

// awardStar gives the person in a finished game the star that it was for, and reports whether they have won a new one.
func (s *step) awardStar(g *board.Game) bool {
	computer, _ := g.SideOf(view.ComputerID)
	side := computer.Other()
	winner, won := g.Moves.Winner()
	// Only a draw on the board shows that they could hold it.
	held := !won && g.Moves.Ending() != engine.Unfinished
	earned := won && winner == side || held && g.Level == Ustaad

	person := s.people.Person(g.Player(side))
	if !g.ForStar || !earned || person == nil || person.Stars.Has(g.Level, side) {
		return false
	}
	s.people = s.people.Change(person.ID, func(p *people.Person) { p.Stars = p.Stars.With(g.Level, side) })
	return true
}

// relayed reports whether the person's last move in a game was from a position that the computer has just
// moved from on another board. Two boards could otherwise be used to play the computer against itself.
func (s *step) relayed(g *board.Game) bool {
	faced := g.Moves.Previous()
	if faced.Ply() < commonPlies {
		return false
	}
	alike := positionsOf(engine.GameFrom(faced.Position()))
	shows := func(m *match) bool {
		before := m.Game.Moves.Previous().Position()
		return alike[before] && m.Game.Player(before.Turn()) == view.ComputerID
	}
	return s.everyRoom().Any(func(room *State) bool { return room.findMatch(shows) != nil })
}

// starsOf has the stars of those who have any, by id.
func starsOf(some []*people.Person) map[string]view.Stars {
	stars := map[string]view.Stars{}
	for _, p := range some {
		if p.Stars.Rank() > 0 {
			stars[p.ID] = p.Stars
		}
	}
	return stars
}
