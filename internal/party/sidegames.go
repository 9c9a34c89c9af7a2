package party

import (
	"errors"
	"slices"

	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/party/board"
	"github.com/mandlibox/mandlibox/internal/party/people"
	"github.com/mandlibox/mandlibox/internal/party/timer"
	"github.com/mandlibox/mandlibox/internal/view"
	"github.com/mandlibox/mandlibox/internal/view/refusal"
)

// ask is someone's wish for a side game: with anyone, or with To. Each person has at most one.
type ask struct {
	From string `json:"from"`
	To   string `json:"to,omitempty"`
	// Game is a kept game that the two would go on with.
	Game string `json:"game,omitempty"`
	// lapse ends an invitation, or the wish of someone who has gone away.
	lapse timer.Timer
	// choosy runs while they would rather wait than have the same opponent again, or the main board.
	choosy timer.Timer
}

// engaged reports whether someone has a game with a person, or a seat that waits for one.
func (s *State) engaged(id string) bool {
	if m := s.matchOf(id); m != nil {
		return !m.Game.Practice()
	}
	return s.seated(id) || s.play.Teams.Stage == view.StagePlaying && s.play.Teams.teamOf(id) != ""
}

// checkFree refuses someone whose phone would have two games to attend to. A computer game is no bar: it is put away.
func (s *State) checkFree(id string) error {
	if s.engaged(id) {
		return refusal.AlreadySeated
	}
	owner := s.phoneOwner(id)
	if s.find(func(m *member) bool { return (m.ID == owner || m.GuestOf == owner) && s.engaged(m.ID) }) != nil {
		return refusal.PhoneBusy
	}
	return nil
}

// busyElsewhere reports whether someone's phone has an opponent in another room that it has open.
func (s *step) busyElsewhere(id string) bool {
	owner := s.phoneOwner(id)
	return s.Elsewhere.Any(func(room *State) bool {
		holdsAlone := room.play.Challenger == "" && room.samePhone(owner, room.play.Holder)
		return room.present(owner) && room.checkFree(owner) != nil && !holdsAlone
	})
}

// ready reports whether someone could sit down here now.
func (s *step) ready(id string) bool { return s.present(id) && !s.busyElsewhere(id) }

// checkMayAsk also refuses someone whom another room, this one's format or its last game has other plans for.
func (s *step) checkMayAsk(id string) error {
	needed := func(m *member) bool { return s.samePhone(id, m.ID) && m.listed() && !m.SitsOut }
	if s.play.LastGame != 0 || s.format() != nil && s.find(needed) != nil {
		return refusal.NotNow
	}
	if s.busyElsewhere(id) {
		return refusal.PhoneBusy
	}
	return s.checkFree(id)
}

func (s *step) available(id string) bool { return s.present(id) && s.checkMayAsk(id) == nil }

func (s *State) askOf(id string) (ask, bool) {
	if i := slices.IndexFunc(s.play.Asks, func(a ask) bool { return a.From == id }); i >= 0 {
		return s.play.Asks[i], true
	}
	return ask{}, false
}

func (s *step) withdrawAsk(id string) {
	s.play.Asks = slices.DeleteFunc(s.play.Asks, func(a ask) bool { return a.From == id })
}

// wish keeps the place and the clocks of a wish that is made again.
func (s *step) wish(a ask) {
	if old, has := s.askOf(a.From); !has || old.To != a.To || old.Game != a.Game {
		s.withdrawAsk(a.From)
		s.play.Asks = append(s.play.Asks, a)
	}
}

func (s *step) playNow(o order) error {
	if err := s.checkMayAsk(o.actor); err != nil {
		return err
	}
	s.wish(ask{From: o.actor})
	return nil
}

func (s *step) invite(from, to, keptGame string) error {
	switch err := s.checkMayAsk(from); {
	case err != nil:
		return err
	case to == from:
		return refusal.BadTarget
	case !s.listed(to):
		return refusal.NoPlayer
	case !s.available(to):
		return refusal.PlayerBusy
	}
	theirs, _ := s.askOf(to)
	if s.samePhone(from, to) || theirs.To == from && theirs.Game == keptGame {
		return s.accept(ask{From: from, To: to, Game: keptGame})
	}
	s.wish(ask{From: from, To: to, Game: keptGame})
	return nil
}

func (s *step) answerInvite(o order) error {
	invitation, _ := s.askOf(o.Player)
	if invitation.To != o.actor {
		return refusal.NoOffer
	}
	if !*o.Accept {
		s.withdrawAsk(invitation.From)
		s.tell(invitation.From, people.News{Code: view.NewsInviteDeclined, Other: o.actor})
		return nil
	}
	if err := s.checkMayAsk(o.actor); err != nil {
		return err
	}
	if !s.available(invitation.From) {
		return refusal.PlayerBusy
	}
	return s.accept(invitation)
}

func (s *step) accept(invitation ask) error {
	if invitation.Game == "" {
		s.pair(invitation.From, invitation.To)
		return nil
	}
	game, err := s.takeKept(invitation.From, invitation.Game)
	if err == nil {
		s.startSide(game)
	}
	return err
}

// pair gives each the side that they have played less this evening, as far as both can have it.
func (s *step) pair(a, b string) {
	leaning := func(id string) int { return s.member(id).Sides.Bagh - s.member(id).Sides.Bakri }
	side := engine.Bagh
	if leaning(a) > leaning(b) || leaning(a) == leaning(b) && s.random().IntN(2) == 0 {
		side = engine.Bakri
	}
	s.startSide(board.Game{Players: seating(a, side, b)})
}

// startSide puts away any computer game on the players' phones.
func (s *step) startSide(game board.Game) {
	for _, side := range view.Sides() {
		s.putAwayComputerGame(game.Player(side))
	}
	s.play.Side = append(s.play.Side, s.begin(game))
}

func (s *step) settleSideGames() {
	for s.pairNext() {
	}
	s.offerMainSeat()
	s.play.Asks = slices.DeleteFunc(s.play.Asks, func(a ask) bool {
		switch {
		case a.To != "" && (a.lapse.Expired() || !s.listed(a.To) || s.engaged(a.To)):
			s.tell(a.From, people.News{Code: view.NewsInviteLapsed, Other: a.To})
		case a.lapse.Expired(), errors.Is(s.checkMayAsk(a.From), refusal.NotNow):
			s.tell(a.From, people.News{Code: view.NewsAskLapsed})
		default:
			return false
		}
		return true
	})
	for i := range s.play.Asks {
		a := &s.play.Asks[i]
		a.lapse.Keep(s.Now, s.Times.Invite, a.To != "" || !s.present(a.From), !s.live.woken)
		a.choosy.Keep(s.Now, s.Times.Rematch, a.To == "", false)
	}
}

// pairNext starts a game for the two who have waited longest, and reports whether there were two.
func (s *step) pairNext() bool {
	ready := slices.DeleteFunc(slices.Clone(s.play.Asks), func(a ask) bool { return a.To != "" || !s.available(a.From) })
	for _, allowRematch := range [...]bool{false, true} {
		for i, a := range ready {
			for _, b := range ready[i+1:] {
				rematch := s.member(a.From).LastOpponent == b.From || s.member(b.From).LastOpponent == a.From
				if !rematch || allowRematch && (a.choosy.Expired() || !s.othersComing(a.From, b.From)) {
					s.pair(a.From, b.From)
					return true
				}
			}
		}
	}
	return false
}

// offerMainSeat lines up someone whom no side game has come for, if the holder is waiting for an opponent too.
func (s *step) offerMainSeat() {
	holderWaits := s.format() == nil && s.present(s.play.Holder) && s.play.Challenger == "" && !s.play.Unlined && len(s.waiting()) == 0
	i := slices.IndexFunc(s.play.Asks, func(a ask) bool {
		return a.choosy.Expired() && s.available(a.From) && s.matchOnPhone(a.From) == nil && !s.queued(a.From)
	})
	if holderWaits && i >= 0 {
		s.play.Queue = append(s.play.Queue, s.play.Asks[i].From)
	}
}

// othersComing reports whether a side game may soon free someone other than these two.
func (s *State) othersComing(a, b string) bool {
	return slices.ContainsFunc(s.play.Side, func(m match) bool {
		return (m.betweenPeople() || m.freshResult()) && s.attended(&m) && !m.Game.Has(a) && !m.Game.Has(b)
	})
}
