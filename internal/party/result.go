package party

import (
	"slices"
	"strconv"

	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/party/board"
	"github.com/mandlibox/mandlibox/internal/party/people"
	"github.com/mandlibox/mandlibox/internal/view"
	"github.com/mandlibox/mandlibox/internal/view/refusal"
)

// The points that the rules give, besides those in package view.
const (
	lossPoints      = 2
	maxCaptureBonus = 4
)

// movesToCount must be made by each side for a side game to count, since nobody is watching those.
const movesToCount = 3

func pointsFor(game *board.Game) view.BySide[int] {
	switch {
	case game.Practice():
		return view.BySide[int]{}
	case game.Ending.Winner == engine.Bagh.String():
		return view.BySide[int]{Bagh: view.BaghWinPoints, Bakri: lossPoints}
	case game.Ending.Winner == engine.Bakri.String():
		bonus := min(game.Captures(), maxCaptureBonus)
		return view.BySide[int]{Bagh: lossPoints + bonus, Bakri: view.BakriWinPoints}
	}
	return view.BySide[int]{Bagh: view.DrawPoints, Bakri: view.DrawPoints}
}

// conclude scores and records a game that has just ended, and tells its players and its format.
func (s *step) conclude(m *match) {
	g := &m.Game
	if g.Live() || m.Result != (Result{}) {
		return
	}
	m.Result = Result{Winner: g.Ending.Winner, Reason: g.Ending.Reason, Star: s.awardStar(g)}
	barelyBegun, casual := min(g.Made.Bagh, g.Made.Bakri) < movesToCount, !s.isMain(m) && !g.Practice() && s.play.Cup.game(g.ID) == nil
	// With a head start, a game can be won on the board that soon.
	m.Result.Void = barelyBegun && g.Moves.Ending() == engine.Unfinished && (casual || g.Ending.Reason == view.ByTime)
	for _, side := range view.Sides() {
		s.renewWaits(g.Player(side))
	}
	s.markActive()
	if !m.Result.Void {
		s.play.Finished++
		s.play.EveningPlayed = s.play.EveningPlayed || !g.Practice()
		m.Result.Number, m.Result.Points = s.play.Finished, pointsFor(g)
		record := s.record(m)
		s.score(record, +1)
		s.effects.Records = append(s.effects.Records, record)
		if s.isMain(m) && s.format() == nil {
			s.winnerStays(record)
		}
	}
	s.play.Cup.hear(g.ID, m.Result)
	if s.isMain(m) && s.play.Phase == view.Playing {
		s.seatAlone("")
		s.enter(view.Ended)
	}
	if !g.Practice() {
		s.tellResult(m)
	}
}

// tellResult tells even a player who seems to be here: a phone that has just been locked still does.
func (s *step) tellResult(m *match) {
	forfeits := []view.Reason{view.ByTimeouts, view.ByAbsence, view.ByRemoval, view.ByDeletion}
	for _, side := range view.Sides() {
		news := people.News{
			Code: view.NewsResult, Other: m.Game.Player(side.Other()), Game: m.Game.ID,
			Outcome: view.Drawn, Reason: m.Result.Reason, Points: *m.Result.Points.Of(side),
		}
		switch m.Result.Winner {
		case side.String():
			news.Outcome = view.Won
		case side.Other().String():
			if news.Outcome = view.Lost; slices.Contains(forfeits, news.Reason) {
				news.Code = view.NewsForfeit
			}
		}
		if m.Result.Void {
			news.Outcome = view.Void
		}
		for _, id := range s.occupants(m.Game.Player(side)) {
			own := news
			if !slices.Contains(s.scorers(m.Game.Player(side)), id) {
				own.Points = 0
			}
			s.tell(id, own)
		}
	}
}

// score adds a game's points to its players, or with sign -1 takes them away.
func (s *step) score(record Record, sign int) {
	for side, id := range record.scorers() {
		m := s.member(id)
		if m == nil || record.Level != "" {
			continue
		}
		points := sign * *record.Result.Points.Of(side)
		m.Scored = true
		s.markPlayed(id)
		m.Points += points
		if record.Evening == s.play.Evening {
			m.EveningPoints += points
		}
	}
}

// strike strikes a game out, or with struck false undoes that.
func (s *step) strike(o order, struck bool) error {
	if o.Past == nil {
		return refusal.NoGame
	}
	if o.Past.Result.Struck == struck {
		return nil
	}
	sign, code := +1, view.NoticeUnstruck
	if struck {
		sign, code = -1, view.NoticeStruck
	}
	record := s.Current(*o.Past)
	record.Result.Struck = struck
	s.score(record, sign)
	if s.inStreak(record) {
		s.play.Streak += sign
	}
	if m := s.findMatch(func(m *match) bool { return m.Result.Number == record.Result.Number }); m != nil {
		m.Result = record.Result
	}
	s.play.Cup.amend(s, record)
	if record.Evening < s.play.Evening {
		s.live.amended = record.Evening
	}
	for _, id := range record.scorers() {
		s.untell(id, view.NewsStruck, record.ID)
		if struck && id != o.actor {
			s.tell(id, people.News{Code: view.NewsStruck, Other: o.actor, Game: record.ID})
		}
	}
	s.effects.Records, s.effects.Amended = append(s.effects.Records, record), true
	s.notify(code, "", strconv.Itoa(record.Result.Number))
	return nil
}
