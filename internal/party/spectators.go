package party

import (
	"fmt"
	"slices"

	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/view"
	"github.com/mandlibox/mandlibox/internal/view/refusal"
)

func (s *step) announce(event view.Event) {
	s.effects.Events = append(s.effects.Events, event)
	s.unseen = true
}

func (s *step) react(o order) error {
	if !slices.Contains(view.ReactionKinds(), o.Kind) {
		return fmt.Errorf(`%w: "kind" is one of %q`, refusal.BadRequest, view.ReactionKinds())
	}
	s.announce(view.Reaction{Player: o.actor, Name: s.people.View(o.actor).Name, Kind: o.Kind})
	return nil
}

func (s *step) advise(o order) error {
	switch _, plays := s.sideOf(o.match, o.actor); {
	case plays:
		return refusal.NotSpectator
	case !s.play.Advice:
		return refusal.AdviceOff
	}
	move, err := o.match.LegalMove(*o.Ply, o.Move)
	if err != nil {
		return err
	}
	if !s.playsOn(o.By.Phone, o.match) {
		s.member(o.actor).guess = guess{o.Game, *o.Ply, move}
	}
	s.announce(view.Advice{Player: o.actor, Name: s.people.View(o.actor).Name, Game: o.Game, Ply: *o.Ply, Move: move})
	return nil
}

// guess is an onlooker's latest advice.
type guess struct {
	game string
	ply  int
	move engine.Move
}

// settleGuesses scores those whose advice was the move that a player has just made.
func (s *step) settleGuesses() {
	for m := range s.matches() {
		var right []string
		for i := range s.roster {
			g := &s.roster[i].guess
			if g.game != m.Game.ID || g.ply == m.Game.Moves.Ply() {
				continue
			}
			if !m.Game.LastByBox && !m.Game.Practice() && m.Game.Moves.History()[g.ply] == g.move {
				right = append(right, s.roster[i].ID)
			}
			*g = guess{}
		}
		if len(right) > 0 {
			m.Sahi = m.Sahi.with(right...)
			s.effects.Events = append(s.effects.Events, view.Sahi{Game: m.Game.ID, Players: right})
		}
	}
}

// SideBoardOf is the id of the side board that has a game, or empty.
func (s *State) SideBoardOf(gameID string) string {
	if m := s.findMatch(func(m *match) bool { return m.Game.ID == gameID }); m != nil && !s.isMain(m) {
		return m.ID
	}
	return ""
}

func (s *State) playsOn(phone string, m *match) bool {
	actsFor := func(id string) bool { return s.actsFor(phone, id) }
	return slices.ContainsFunc(s.occupants(m.Game.Players.Bagh), actsFor) || slices.ContainsFunc(s.occupants(m.Game.Players.Bakri), actsFor)
}

// Plays reports whether a phone acts for either side of a game, named by its own id or its board's.
func (s *State) Plays(phone, id string) bool {
	m := s.findMatch(func(m *match) bool { return m.ID == id || m.Game.ID == id })
	return m != nil && s.playsOn(phone, m)
}

// InPeopleGame reports whether a phone acts for either side of a game between
// people. A game that both have walked away from does not count.
func (s *State) InPeopleGame(phone string) bool {
	return s.findMatch(func(m *match) bool { return m.betweenPeople() && s.attended(m) && s.playsOn(phone, m) }) != nil
}
