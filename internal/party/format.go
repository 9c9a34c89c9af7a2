package party

import (
	"slices"

	"github.com/mandlibox/mandlibox/internal/party/timer"
	"github.com/mandlibox/mandlibox/internal/view"
	"github.com/mandlibox/mandlibox/internal/view/refusal"
)

// format is a way of playing that the host has chosen. While there is one it
// fills the main board, the line waits, and only those who sit out have side games.
type format interface {
	// settle seats people, and moves from stage to stage.
	settle(*step)
	// end stops it early.
	end(*step)
}

// format is nil while the room plays in the ordinary way.
func (s *State) format() format {
	switch {
	case s.play.Teams.Stage != "":
		return &s.play.Teams
	case s.play.Cup.Stage != "" && s.play.Cup.Stage != view.StageOver:
		return &s.play.Cup
	}
	return nil
}

// takingPart reports whether a format would deal a member in now.
func (m *member) takingPart() bool { return m.present && !m.SitsOut }

func (s *step) sitOut(o order) error {
	s.member(o.actor).SitsOut = *o.On
	return nil
}

// beginFormat frees the main board of all but a game between people, and forgets the last format.
func (s *step) beginFormat(atLeast int) error {
	switch {
	case s.format() != nil && s.play.Teams.Stage != view.StageOver, s.lastGameBegun():
		return refusal.NotNow
	case s.count((*member).takingPart) < atLeast:
		return refusal.TooFewPeople
	}
	s.endFormat()
	s.play.Cup = cup{}
	s.resetStageTimers()
	switch {
	case s.play.Main.againstComputer():
		s.slideAside()
	case s.play.Phase != view.Playing:
		if s.play.Challenger != "" {
			s.play.Queue = append([]string{s.play.Challenger}, s.play.Queue...)
		}
		if s.stepAside(); s.play.Phase == view.Picking {
			s.enter(view.Waiting)
		}
	}
	return nil
}

func (s *step) resetStageTimers() {
	s.live.stage, s.live.drag, s.live.rollCall = timer.Timer{}, timer.Timer{}, timer.Timer{}
}

func (s *step) endFormat() {
	if f := s.format(); f != nil {
		f.end(s)
	}
}

func (s *step) settleFormat() {
	if f := s.format(); f != nil {
		f.settle(s)
	}
	if s.format() == nil {
		// Two whom it has left at the board are having their turn.
		s.play.Queue = slices.DeleteFunc(s.play.Queue, s.seated)
		s.live.drag, s.live.rollCall = timer.Timer{}, timer.Timer{}
		s.live.stage.Keep(s.Now, s.Times.Offer, s.play.Cup.Celebrating, !s.live.woken)
		s.play.Cup.Celebrating = s.play.Cup.Celebrating && !s.live.stage.Expired()
	}
}

// seatBoth fills the main board's seats. They keep their places in the line, which waits.
func (s *step) seatBoth(holder, challenger string) {
	s.putAwayComputerGame(holder)
	s.putAwayComputerGame(challenger)
	s.seatAlone("")
	s.play.Holder, s.play.Challenger = holder, challenger
}

// gathered reports whether the games that were in progress are out of the way. Those that drag on are put away.
func (s *step) gathered() bool {
	inTheWay := func(m *match) bool {
		needed := func(other *member) bool { return !other.SitsOut && other.listed() && s.playedOnPhone(m, other.ID) }
		return m.betweenPeople() && (s.isMain(m) || s.find(needed) != nil)
	}
	s.putAwayGames(func(m *match) bool {
		return inTheWay(m) && (s.live.drag.Expired() || m.CheckSetAside() == nil && s.AnyonePresent())
	})
	waiting := s.findMatch(inTheWay) != nil
	s.live.drag.Keep(s.Now, s.Times.Drag, waiting, !s.AnyonePresent())
	return !waiting
}

// hurry ends whatever a format is waiting for: a break, games that drag on, or a vote. Cup games
// that have no countdown yet are given a short one, so that a tap meant for the break ends no round.
func (s *step) hurry(order) error {
	cup := s.play.Cup.Stage
	switch {
	case s.format() == nil || s.play.Phase == view.Picking:
		return refusal.WrongPhase
	case s.play.Teams.Stage == view.StagePlaying:
		return s.playVoted()
	case (cup == view.StagePlaying || cup == view.StageFinal) && !s.live.drag.Set():
		s.live.drag = timer.Start(s.Now, min(s.Times.Drag, s.Times.Hold))
	default:
		s.live.stage.Expire()
		s.live.drag.Expire()
		s.live.rollCall.Expire()
	}
	return nil
}
