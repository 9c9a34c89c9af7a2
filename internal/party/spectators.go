package party

import (
	"fmt"
	"slices"
	"time"

	"github.com/mandlibox/mandlibox/internal/view"
	"github.com/mandlibox/mandlibox/internal/view/refusal"
)

const reviewTime = 20 * time.Second

func (s *step) announce(event view.Event) {
	s.effects.Events = append(s.effects.Events, event)
	s.unseen = true
}

func (s *step) react(m *member, kind string) error {
	if !slices.Contains(view.ReactionKinds(), kind) {
		return fmt.Errorf(`%w: "kind" is one of %q`, refusal.BadRequest, view.ReactionKinds())
	}
	s.announce(view.Reaction{Player: m.ID, Name: m.Name, Kind: kind})
	return nil
}

func (s *step) advise(m *member, c Command) error {
	switch err := s.checkGame(c.Game); {
	case err != nil:
		return err
	case s.seated(m.ID):
		return refusal.NotSpectator
	case !s.table.Advice:
		return refusal.AdviceOff
	}
	move, err := s.legalMove(c.Ply, c.Move)
	if err != nil {
		return err
	}
	s.announce(view.Advice{Player: m.ID, Name: m.Name, Game: c.Game, Ply: *c.Ply, Move: move})
	return nil
}

func (s *step) showReview(id string, past *Record, turn *view.TurningPoint) error {
	played := func(player string) bool { return player == id || s.phoneOwner(player) == s.member(id) }
	switch {
	case past == nil:
		return refusal.NoGame
	case !played(past.Players.Bagh) && !played(past.Players.Bakri):
		return refusal.NotYourGame
	case turn == nil:
		return refusal.NoTurningPoint
	}
	name := s.nameOf(*past.Players.Of(turn.Position.Turn()))
	s.live.review = &view.ShownReview{TurningPoint: *turn, Number: past.Result.Number, Name: name}
	s.live.reviewShown = startTimer(s.Now, reviewTime)
	return nil
}
