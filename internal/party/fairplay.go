package party

import (
	"cmp"
	"time"

	"github.com/mandlibox/mandlibox/internal/party/board"
	"github.com/mandlibox/mandlibox/internal/party/people"
	"github.com/mandlibox/mandlibox/internal/view"
	"github.com/mandlibox/mandlibox/internal/view/refusal"
)

// littleMoveTime is a Chhota khiladi's own clock, in a room that has one.
const littleMoveTime = 90 * time.Second

// setLittle is refused in mid-game, where it would be a way to hints that the opponent never agreed to.
func (s *step) setLittle(o order) error {
	id := cmp.Or(o.Player, o.actor)
	playing := func(room *State) bool { m := room.matchOf(id); return m != nil && !m.Game.Practice() }
	switch {
	case !s.listed(id):
		return refusal.NoPlayer
	case id != o.actor && o.actor != s.play.Host && s.phoneOwner(id) != o.actor:
		return refusal.NotHost
	case s.everyRoom().Any(playing):
		return refusal.PlayerBusy
	}
	s.people = s.people.Change(id, func(p *people.Person) { p.Little = *o.On })
	return nil
}

// headStart is given in the giver's next game. A game that has only just begun, as a side game
// does with no warning, begins again with it, once.
func (s *step) headStart(o order) error {
	if err := cmp.Or(board.CheckSteps(o.Steps), s.checkMeantFor(o)); err != nil {
		return err
	}
	m := s.matchOf(o.actor)
	if m == nil || m.Game.Practice() {
		s.member(o.actor).Gives = o.Steps
		return nil
	}
	side, _ := m.Game.SideOf(o.actor)
	if o.Game == "" || m.Game.Moves.Ply() > 1 || *m.Game.Made.Of(side) > 0 || m.Game.HeadStart.Steps > 0 {
		return refusal.WrongPhase
	}
	if m.Paused() {
		return refusal.Paused
	}
	if o.Steps == 0 {
		return nil
	}
	again := board.Game{ID: s.newID(), Players: m.Game.Players}
	_ = again.GiveHeadStart(side.Other(), o.Steps) // The steps have been checked.
	if inCup := s.play.Cup.game(m.Game.ID); inCup != nil {
		inCup.ID = again.ID
	}
	m.Board = board.Board{ID: m.ID, Game: again}
	return nil
}

// giveHeadStart sets a new game between people up with what its players have offered. Two offers cancel out.
func (s *step) giveHeadStart(game *board.Game) {
	bagh, bakri := s.member(game.Players.Bagh), s.member(game.Players.Bakri)
	if bagh == nil || bakri == nil {
		return
	}
	for _, side := range view.Sides() {
		if steps := s.member(game.Player(side.Other())).Gives - s.member(game.Player(side)).Gives; steps > 0 {
			_ = game.GiveHeadStart(side, steps) // The steps were checked when they were offered.
		}
	}
	bagh.Gives, bakri.Gives = 0, 0
}
