package party

import (
	"iter"
	"slices"
	"time"

	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/party/board"
	"github.com/mandlibox/mandlibox/internal/party/people"
	"github.com/mandlibox/mandlibox/internal/party/timer"
	"github.com/mandlibox/mandlibox/internal/view"
	"github.com/mandlibox/mandlibox/internal/view/refusal"
)

// match is one of a room's boards, with what the room made of its game.
type match struct {
	board.Board
	Result Result `json:"result,omitzero"`
	// Sahi names an onlooker for each right guess.
	Sahi words `json:"sahi,omitempty"`
	// shown runs while the result has its time on the screens.
	shown timer.Timer
}

// betweenPeople and againstComputer report a game that is in progress.
func (m *match) betweenPeople() bool   { return m.Game.Live() && !m.Game.Practice() }
func (m *match) againstComputer() bool { return m.Game.Live() && m.Game.Practice() }

// freshResult reports a game between people that has only just ended.
func (m *match) freshResult() bool {
	return m.Result != Result{} && !m.Game.Practice() && !m.shown.Expired()
}

// matches yields every board with a game on it, the main one first.
func (s *State) matches() iter.Seq[*match] {
	return func(yield func(*match) bool) {
		if s.play.Main.ID != "" && !yield(&s.play.Main) {
			return
		}
		for i := range s.play.Side {
			if !yield(&s.play.Side[i]) {
				return
			}
		}
	}
}

func (s *State) findMatch(wanted func(*match) bool) *match {
	for m := range s.matches() {
		if wanted(m) {
			return m
		}
	}
	return nil
}

func (s *State) isMain(m *match) bool { return m == &s.play.Main }

// matchOf is where someone has a game in progress, or nil.
func (s *State) matchOf(id string) *match {
	return s.findMatch(func(m *match) bool { return m.Game.Live() && m.Game.Has(id) })
}

// matchOnPhone is where anyone who shares a member's phone has a game in progress, or nil.
func (s *State) matchOnPhone(id string) *match {
	return s.findMatch(func(m *match) bool { return m.Game.Live() && s.playedOnPhone(m, id) })
}

func (s *State) playedOnPhone(m *match, id string) bool {
	return s.samePhone(id, m.Game.Players.Bagh) || s.samePhone(id, m.Game.Players.Bakri)
}

// sideOf is the side whose seat a member fills, alone or in a team.
func (s *State) sideOf(m *match, id string) (engine.Side, bool) {
	if slices.Contains(s.occupants(m.Game.Players.Bagh), id) {
		return engine.Bagh, true
	}
	return engine.Bakri, slices.Contains(s.occupants(m.Game.Players.Bakri), id)
}

// attended reports whether either player is here.
func (s *State) attended(m *match) bool {
	return s.present(m.Game.Players.Bagh) || s.present(m.Game.Players.Bakri)
}

// matchNamed refuses a command that was meant for any game but one in progress.
func (s *State) matchNamed(gameID string) (*match, error) {
	switch m := s.findMatch(func(m *match) bool { return m.Game.ID == gameID }); {
	case m == nil:
		return nil, refusal.Stale
	case !m.Game.Live():
		return nil, refusal.WrongPhase
	default:
		return m, nil
	}
}

// begin makes a match of a game that is new, or has been picked up.
func (s *step) begin(game board.Game) match {
	if game.ID == "" {
		game.ID = s.newID()
		s.giveHeadStart(&game)
	}
	if !game.Practice() {
		s.gameBegins()
	}
	for _, side := range view.Sides() {
		m := s.member(game.Player(side))
		if m == nil {
			continue
		}
		s.markPlayed(m.ID)
		if !game.Practice() {
			*m.Sides.Of(side)++
			m.LastOpponent = game.Player(side.Other())
			s.withdrawAsk(m.ID)
		}
		s.renewWaits(m.ID)
	}
	return match{Board: board.New(game)}
}

func (s *step) markPlayed(id string) {
	if p := s.people.Person(id); p != nil && !p.Played {
		s.people = s.people.Change(id, func(p *people.Person) { p.Played = true })
	}
}

// renewWaits gives a player back the waits that they may have once in a game.
func (s *step) renewWaits(id string) {
	if m := s.member(id); m != nil {
		m.formerLender = ""
	}
	if owner := s.member(s.phoneOwner(id)); owner != nil {
		owner.micBudget, owner.claimWaited = timer.Timer{}, false
	}
}

// clear takes a game off its board with no result. Pointers to matches do not outlive it.
func (s *step) clear(m *match) {
	if s.isMain(m) {
		s.clearMain()
		return
	}
	id := m.ID
	s.play.Side = slices.DeleteFunc(s.play.Side, func(other match) bool { return other.ID == id })
}

// settleBoards tells each board how things stand, and hears what it has to report.
func (s *step) settleBoards() {
	for m := range s.matches() {
		m.Settle(board.Conditions{
			Now:   s.Now,
			Seats: view.BySide[board.Seat]{Bagh: s.seat(m.Game.Players.Bagh), Bakri: s.seat(m.Game.Players.Bakri)},
			Hold:  s.Times.Hold, SetAside: s.Times.SetAside, Random: s.random,
		})
		s.tellIncidents(m)
		s.conclude(m)
		m.shown.Keep(s.Now, s.Times.Result, !m.Game.Live(), !s.live.woken)
	}
	s.play.Side = slices.DeleteFunc(s.play.Side, func(m match) bool { return m.shown.Expired() })
}

func (s *step) seat(id string) board.Seat {
	moveTime := time.Duration(s.play.MoveSeconds) * time.Second
	if s.play.MoveSeconds == view.DefaultMoveSeconds {
		moveTime = s.Times.Move
	}
	if moveTime > 0 && s.people.View(id).Little {
		moveTime = littleMoveTime
	}
	return board.Seat{
		Present:    s.present(id),
		MoveTime:   moveTime,
		ClockWaits: s.settingUpMic(id) || view.IsTeam(id) && s.teamsGetReady(),
		HoldWaits:  slices.ContainsFunc(s.occupants(id), s.settingUpMic) || s.claimHoldsSeat(id),
	}
}

// tellIncidents tells the room of the main board's alone: a side game is its players' business.
func (s *step) tellIncidents(m *match) {
	incidents := m.TakeIncidents()
	for _, side := range view.Sides() {
		befell, id, opponent := *incidents.Of(side), m.Game.Player(side), m.Game.Player(side.Other())
		if befell&board.TimedOut != 0 && s.isMain(m) {
			s.notify(view.NoticeTimedOut, id, "")
		}
		if befell&board.Passed != 0 && s.isMain(m) {
			s.notify(view.NoticePassed, id, "")
		}
		if befell&board.DrawDeclined != 0 {
			s.tell(id, people.News{Code: view.NewsDrawDeclined, Other: opponent, Game: m.Game.ID})
			if s.isMain(m) {
				s.notify(view.NoticeDrawDeclined, opponent, "")
			}
		}
		if befell&board.DrawLapsed != 0 {
			s.tell(id, people.News{Code: view.NewsDrawLapsed, Other: opponent, Game: m.Game.ID})
		}
	}
}

// askPause is a player's request, or the agreement of the other player or the
// host. A host who plays cannot agree with themselves.
func (s *step) askPause(o order) error {
	if side, plays := s.sideOf(o.match, o.actor); plays {
		return o.match.AskPause(side)
	}
	if o.actor != s.play.Host && !o.match.Game.Practice() {
		return refusal.NotSeated
	}
	return o.match.AgreePause()
}

func (s *step) setAside(o order) error {
	if !s.present(o.actor) {
		return refusal.NotMember
	}
	if err := o.match.CheckSetAside(); err != nil {
		return err
	}
	for _, side := range view.Sides() {
		for _, id := range s.occupants(o.match.Game.Player(side)) {
			if id != o.actor {
				s.tell(id, people.News{Code: view.NewsSetAside, Other: o.actor, Game: o.Game})
			}
		}
	}
	s.clear(o.match)
	s.notify(view.NoticeSetAside, o.actor, "")
	return nil
}

// checkMeantFor refuses a command that names a game, if the phone has gone on to another.
func (s *State) checkMeantFor(o order) error {
	if m := s.matchOnPhone(o.actor); o.Game != "" && m != nil && m.Game.ID != o.Game {
		return refusal.Stale
	}
	return nil
}

func (s *step) stand(o order) error {
	if err := s.checkMeantFor(o); err != nil {
		return err
	}
	if o.Game != "" && s.play.Phase == view.Picking && s.seated(o.actor) {
		return refusal.Stale
	}
	if s.matchOf(o.actor) == nil && !s.seated(o.actor) {
		return refusal.NotSeated
	}
	s.vacate(o.actor, view.ByLeaving)
	return nil
}

// vacate empties whatever seat a member has. In a game between people that is a
// loss, for the reason given. A computer game is kept.
func (s *step) vacate(id string, reason view.Reason) {
	switch m := s.matchOf(id); {
	case m == nil:
		s.leaveMainSeat(id)
	case m.Game.Practice():
		s.putAway(m)
	default:
		side, _ := m.Game.SideOf(id)
		m.Lose(side, reason)
		s.conclude(m)
	}
}
