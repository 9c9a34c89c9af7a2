package scene

import "github.com/mandlibox/mandlibox/engine"

// nextCue sounds what has changed in the picture. Small boards are silent.
func nextCue(before, after *Scene) Cue {
	if before == nil {
		return Cue{}
	}
	if sound := soundOf(before, after); sound != "" {
		return Cue{before.Cue.Number + 1, sound}
	}
	return before.Cue
}

func soundOf(before, after *Scene) Sound {
	if called := after.called(); called != "" && called != before.called() {
		return SoundCalled
	}
	if after.Festive() && !before.Festive() {
		return SoundWin
	}
	if before.Game == nil || after.Game == nil || before.Game.Board.Game != after.Game.Board.Game {
		return ""
	}
	switch old, board := before.Game.Board, after.Game.Board; {
	case board.Won != nil && !old.Over:
		return SoundWin
	case board.Over && !old.Over:
		return SoundDraw
	case board.Position == old.Position || board.Last == nil:
		return ""
	case board.Last.Kind() == engine.KindJump:
		return SoundCapture
	case len(board.Trapped) > len(old.Trapped):
		return SoundTrap
	case board.Last.Kind() == engine.KindPlace:
		return SoundPlace
	}
	return SoundStep
}

// Festive reports whether the picture is a poster that celebrates someone.
func (s *Scene) Festive() bool { return s.Poster != nil && s.Poster.Festive }

func (s *Scene) called() string {
	if s.Moment == nil || s.Moment.Choices != nil {
		return ""
	}
	return s.Moment.Who.ID
}
