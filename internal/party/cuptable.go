package party

import (
	"cmp"
	"slices"
	"time"

	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/party/swiss"
	"github.com/mandlibox/mandlibox/internal/view"
)

type cupLine struct {
	swiss.Player
	wins int
	// opposition is the sum of their opponents' points.
	opposition int
}

// table is in order of points, then wins, then opponents' points, then the lot. The final is not in it.
func (c *cup) table() []cupLine {
	lines := make([]cupLine, len(c.Entrants))
	for i, id := range c.Entrants {
		lines[i].ID = id
		for _, g := range c.Games {
			lines[i].count(g)
		}
	}
	for i := range lines {
		for _, opponent := range lines {
			if slices.Contains(lines[i].Met, opponent.ID) {
				lines[i].opposition += opponent.Score
			}
		}
	}
	slices.SortStableFunc(lines, func(a, b cupLine) int { return cmp.Or(b.Score-a.Score, b.wins-a.wins, b.opposition-a.opposition) })
	return lines
}

func (l *cupLine) count(g cupGame) {
	side, lean := engine.Bagh, +1
	if l.ID == g.Players.Bakri {
		side, lean = engine.Bakri, -1
	}
	switch {
	case g.Round == 0 || l.ID != *g.Players.Of(side):
	case g.bye():
		l.Score, l.Met = l.Score+view.DrawPoints, append(l.Met, "")
	default:
		l.Leaning, l.Met = l.Leaning+lean, append(l.Met, *g.Players.Of(side.Other()))
		if !g.Result.Struck {
			l.Score += *g.Result.Points.Of(side)
		}
		if !g.Result.Struck && g.Result.Winner == side.String() && !g.Result.Void {
			l.wins++
		}
	}
}

func (s *State) cupView(now time.Duration) *view.Cup {
	c := &s.play.Cup
	if c.Stage == "" {
		return nil
	}
	v := &view.Cup{
		Stage: c.Stage, Round: c.Round, Rounds: c.Rounds, Champion: c.Champion,
		Clock: cmp.Or(s.live.drag.View(now), s.live.rollCall.View(now), s.live.stage.View(now)), Table: []view.CupLine{}, Games: []view.CupGame{},
	}
	for _, line := range c.table() {
		if s.member(line.ID) != nil && (s.stillIn(line.ID) || len(line.Met) > 0) {
			shown := view.CupLine{Player: line.ID, Points: line.Score, Wins: line.wins, Out: !s.stillIn(line.ID)}
			if !s.listed(line.ID) {
				shown.Left = new(s.people.View(line.ID))
			}
			v.Table = append(v.Table, shown)
		}
	}
	if c.Stage == view.StageBreak || c.Stage == view.StageGathering {
		v.Called = c.called(s)
	}
	for _, g := range c.Games {
		switch shown := (view.CupGame{Bagh: g.Players.Bagh, Bakri: g.Players.Bakri, Done: g.Done}); {
		case g.Round != c.Round || c.Stage == view.StageOver:
		case g.bye():
			v.Bye = g.Players.Bagh
		default:
			if m := s.findMatch(func(m *match) bool { return m.Game.ID == g.ID }); m != nil {
				shown.Board = m.ID
			}
			v.Games = append(v.Games, shown)
		}
	}
	return v
}
