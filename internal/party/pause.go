package party

import (
	"github.com/mandlibox/mandlibox/internal/view"
	"github.com/mandlibox/mandlibox/internal/view/refusal"
)

// pauseReason is empty while the game runs.
func (s *State) pauseReason() view.PauseReason {
	switch {
	case !s.peoplePlaying():
		return ""
	case s.table.Game.PauseAgreed:
		return view.PauseAgreed
	}
	return s.live.awaitingBoth
}

func (s *State) paused() bool { return s.pauseReason() != "" }

func (s *step) settlePause() {
	if !s.peoplePlaying() {
		return
	}
	holder, challenger := s.present(s.table.Holder), s.present(s.table.Challenger)
	switch {
	case holder && challenger:
		s.live.awaitingBoth = ""
	case !holder && !challenger && s.live.awaitingBoth == "":
		s.live.awaitingBoth = view.PauseAway
	}
	if s.paused() {
		// The mover has a whole clock again when the game goes on.
		s.live.clock, s.live.pauseRequest = timer{}, ""
	}
}

// askPause is a player's request, or the agreement of the other player or the
// host. A host who plays cannot agree with themselves.
func (s *step) askPause(id, gameID string) error {
	if err := s.checkGame(gameID); err != nil {
		return err
	}
	side, playing := s.table.Game.sideOf(id)
	switch {
	case s.computerPlaying():
		return refusal.PeopleOnly
	case !playing && id != s.table.Host:
		return refusal.NotSeated
	case s.paused():
		return refusal.Paused
	case playing && s.live.pauseRequest != side.Other().String():
		s.live.pauseRequest = side.String()
	case s.live.pauseRequest == "":
		return refusal.NoOffer
	default:
		s.table.Game.PauseAgreed = true
	}
	return nil
}

func (s *step) declinePause() error {
	if s.live.pauseRequest == "" {
		return refusal.NoOffer
	}
	s.live.pauseRequest = ""
	return nil
}

func (s *step) resume() error {
	if !s.table.Game.PauseAgreed {
		return refusal.NotPaused
	}
	s.table.Game.PauseAgreed = false
	return nil
}

func (s *step) setAside(id, gameID string) error {
	switch err := s.checkGame(gameID); {
	case err != nil:
		return err
	case !s.paused():
		return refusal.NotPaused
	case !s.live.pause.expired:
		return refusal.TooSoon
	}
	s.clearBoard()
	s.tell(view.NoticeSetAside, id, "")
	return nil
}
