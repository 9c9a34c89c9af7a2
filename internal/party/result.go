package party

import (
	"strconv"

	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/view"
	"github.com/mandlibox/mandlibox/internal/view/refusal"
)

// The points that the rules give.
const (
	bakriWinPoints  = 20
	baghWinPoints   = 15
	drawPoints      = 8
	lossPoints      = 2
	maxCaptureBonus = 4
)

func (s *step) lose(loser engine.Side, reason view.Reason) {
	points := view.BySide[int]{Bagh: baghWinPoints, Bakri: lossPoints}
	if loser == engine.Bagh {
		bonus := min(s.table.Game.Moves.Position().Captured(), maxCaptureBonus)
		points = view.BySide[int]{Bagh: lossPoints + bonus, Bakri: bakriWinPoints}
	}
	if s.peoplePlaying() {
		s.seatAlone(s.table.Game.player(loser.Other()))
		if s.table.Streak++; s.table.StreakFrom == 0 {
			s.table.StreakFrom = s.table.Finished + 1
		}
	}
	s.finish(view.Result{Winner: loser.Other().String(), Reason: reason, Points: points})
}

func (s *step) draw(reason view.Reason) {
	s.finish(view.Result{Winner: view.Draw, Reason: reason, Points: view.BySide[int]{Bagh: drawPoints, Bakri: drawPoints}})
}

// finish scores and records the game. Whoever is the holder by now stays.
func (s *step) finish(result view.Result) {
	g := &s.table.Game
	if g.Level != "" {
		result.Points = view.BySide[int]{}
	}
	s.table.Finished++
	result.Number = s.table.Finished
	g.Result, g.DrawOffer, g.PauseAgreed = result, "", false

	record := s.record()
	s.score(record, +1)
	s.effects.Records = append(s.effects.Records, record)

	s.seatAlone(s.table.Holder)
	s.enter(view.Ended)
	s.renewWaits()
	s.table.EveningPlayed = true
	s.markActive()
}

// score adds a game's points to its players, or with sign -1 takes them away.
func (s *step) score(record Record, sign int) {
	if record.Level != "" {
		return
	}
	for _, side := range [...]engine.Side{engine.Bagh, engine.Bakri} {
		m := s.member(*record.Players.Of(side))
		if m == nil {
			continue
		}
		points := sign * *record.Result.Points.Of(side)
		m.Scored = true
		m.Points += points
		if record.Evening == s.table.Evening {
			m.EveningPoints += points
		}
	}
}

// strike strikes a game out, or with struck false undoes that.
func (s *step) strike(past *Record, struck bool) error {
	if past == nil {
		return refusal.NoGame
	}
	if past.Result.Struck == struck {
		return nil
	}
	sign, code := +1, view.NoticeUnstruck
	if struck {
		sign, code = -1, view.NoticeStruck
	}
	record := *past
	record.Result.Struck = struck
	s.score(record, sign)
	if s.inStreak(record) {
		s.table.Streak += sign
	}
	if s.table.Game.Result.Number == record.Result.Number {
		s.table.Game.Result = record.Result
	}
	s.effects.Records = append(s.effects.Records, record)
	s.tell(code, "", strconv.Itoa(record.Result.Number))
	return nil
}

func (s *State) inStreak(record Record) bool {
	return record.Level == "" && record.Winner() == s.table.Holder &&
		s.table.StreakFrom > 0 && record.Result.Number >= s.table.StreakFrom
}
