package party

import (
	"slices"
	"time"

	"github.com/mandlibox/mandlibox/internal/party/people"
	"github.com/mandlibox/mandlibox/internal/party/timer"
	"github.com/mandlibox/mandlibox/internal/view"
)

// eveningClock decides when an evening has ended by itself.
type eveningClock struct {
	idle timer.Timer
	// active says that someone has done something since the box started.
	active bool
	// over says that the next evening is due. It waits for the reunion.
	over bool
	// reunion gives two who come back for their unfinished game the time to find it on its board.
	reunion timer.Timer
}

// Evening is the number of the current evening.
func (s *State) Evening() int { return s.play.Evening }

func (s *step) settleEvening() {
	e := &s.live.evening
	e.over = e.over || e.idle.Expired()
	if e.over && (e.reunion.Expired() || !s.awaitingReunion()) {
		s.openEvening()
	}
}

// awaitingReunion reports whether there are paused games, and nobody has come but their players.
func (s *State) awaitingReunion() bool {
	paused := func(m *match) bool { return m.betweenPeople() && m.Paused() }
	other := func(m *member) bool {
		return m.present && s.findMatch(func(game *match) bool { return paused(game) && s.playedOnPhone(game, m.ID) }) == nil
	}
	return s.findMatch(paused) != nil && s.find(other) == nil
}

func (s *step) keepEveningClock() {
	e := &s.live.evening
	e.idle.Keep(s.Now, s.Times.Evening, !e.over && s.eveningCanEnd(), false)
	e.reunion.Keep(s.Now, s.Times.Hold, e.over && s.AnyonePresent(), false)
}

// eveningCanEnd reports whether idle time is counting toward a new evening:
// there is something to start afresh, and no clock to change under a running game.
func (s *State) eveningCanEnd() bool {
	begun := s.play.EveningPlayed || s.format() != nil || s.play.LastGame != 0 || s.play.Finale != 0 || s.play.MoveSeconds != view.DefaultMoveSeconds ||
		s.find(func(m *member) bool { return m.listed() && !m.present }) != nil
	return begun && s.findMatch(func(m *match) bool { return m.betweenPeople() && !m.Paused() }) == nil
}

// openEvening leaves a free board, an empty line and a host who is there. A game that is being played goes on.
func (s *step) openEvening() {
	s.endFormat()
	s.play.Cup = cup{}
	s.putAwayGames(func(m *match) bool { return m.Paused() || !s.attended(m) })
	placed := slices.Clone(s.play.Queue)
	if s.play.Phase != view.Playing {
		placed = append(placed, s.play.Holder, s.play.Challenger)
		s.clearMain()
	}
	for _, id := range placed {
		s.tell(id, people.News{Code: view.NewsLineCleared})
	}
	s.play.Queue = nil
	s.play.Side = slices.DeleteFunc(s.play.Side, func(m match) bool { return !m.Game.Live() })
	s.changeMoveSeconds(view.DefaultMoveSeconds)
	s.play.closing, s.live.finale = closing{Champions: s.play.Champions}, nil
	if s.play.EveningPlayed {
		s.keepChampions()
		s.play.Evening++
		s.play.EveningPlayed = false
	}
	for i := range s.roster {
		s.startEveningFor(&s.roster[i])
	}
	if s.play.Host != "" && !s.listed(s.play.Host) {
		s.passHostOn()
	}
	s.live.evening = eveningClock{}
	s.markActive()
	s.notify(view.NoticeNewEvening, "", "")
}

// putAwayGames tells the players of each game in progress that it is asked to put away.
func (s *step) putAwayGames(which func(*match) bool) {
	wanted := func(m *match) bool { return m.Game.Live() && which(m) }
	for m := s.findMatch(wanted); m != nil; m = s.findMatch(wanted) {
		game := m.Game
		s.putAway(m)
		for _, side := range view.Sides() {
			news := people.News{Code: view.NewsPutAway, Other: game.Player(side.Other()), Game: game.ID}
			if game.Moves.Ply() == 0 {
				news = people.News{Code: view.NewsLineCleared}
			}
			s.tell(game.Player(side), news)
		}
	}
}

func (s *step) startEveningFor(m *member) {
	m.EveningPoints, m.Sides, m.LastOpponent = 0, view.BySide[int]{}, ""
	m.MissedCall, m.PlaceWhenRemoved, m.SitsOut, m.Gives, m.micBudget = false, 0, false, 0, timer.Timer{}
	if !m.present && s.matchOnPhone(m.ID) == nil {
		m.becomePast()
		m.HostWhenClaimed = false
		s.withdrawAsk(m.ID)
	}
}

func (s *step) markActive() {
	s.play.ActiveAt = s.savedDate()
	s.live.evening.idle, s.live.evening.active = timer.Timer{}, true
}

// countTimeSwitchedOff is the one place where the date changes a room. It
// acts only until someone does something, so a wall clock that jumps during an
// evening moves nothing.
func (s *step) countTimeSwitchedOff() {
	if e := &s.live.evening; !e.active && !s.Date.IsZero() && !s.play.ActiveAt.IsZero() {
		e.idle.Shorten(s.Now, s.Times.Evening-min(max(s.Date.Sub(s.play.ActiveAt), 0), s.Times.Evening))
	}
}

// savedDate is the date in the form that survives saving unchanged.
func (s *step) savedDate() time.Time {
	if year := s.Date.Year(); year < 2000 || year > 9999 {
		return time.Time{}
	}
	return time.Unix(s.Date.Unix(), 0).UTC()
}
