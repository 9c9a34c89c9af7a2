package scene

import (
	"time"

	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/view"
)

// hurry is the part of a clock whose seconds are heard.
const hurry = 5 * time.Second

func (d *Director) noteVolume(old *view.Room) {
	if d.room.Home {
		d.hushed = view.FullVolume - d.room.TV.Volume
	}
	if d.room.Code == old.Code && d.room.TV.Volume != old.TV.Volume {
		d.volumeChosen = true
	}
}

// cue sounds what has changed in the picture. Small boards are silent.
func (t *take) cue() Cue {
	if left := t.timeLeft(); left > hurry {
		t.stays = min(t.stays, left-hurry)
	} else if left > time.Second {
		t.stays = min(t.stays, (left-1)%time.Second+1)
	}
	volumeChosen := t.volumeChosen
	t.volumeChosen = false
	if t.last == nil {
		return Cue{}
	}
	// Coming back from the remote's pages, only what happened meanwhile is news.
	before := t.last
	if !t.Browsing && t.lastLive != nil {
		before = t.lastLive
	}
	sound := soundOf(before, t.Scene)
	if sound == "" && volumeChosen {
		sound = SoundBleat // so that the host hears what they have chosen
	}
	if sound == "" {
		return t.last.Cue
	}
	return Cue{t.last.Cue.Number + 1, sound}
}

func soundOf(before, after *Scene) Sound {
	if after.Moment != nil && (before.Moment == nil || before.Moment.Who.ID != after.Moment.Who.ID) {
		return SoundCalled
	}
	if after.Festive() && !before.Festive() {
		return SoundPodium
	}
	// The lobby's lesson goes round all day, and so keeps quiet.
	if old, board := before.Board(), after.Board(); old != nil && board != nil && after.Lobby == nil {
		if sound := boardSound(old, board); sound != "" {
			return sound
		}
	}
	// The first goat may be down before a busy TV has shown the empty board.
	if before.Moment != nil && after.Game != nil && after.Game.Board.Position.InHand() == engine.Goats-1 {
		return SoundBleat
	}
	if now, was := after.lastSeconds(), before.lastSeconds(); now > 0 && (was == 0 || now < was) {
		return SoundTick
	}
	return ""
}

func boardSound(old, board *Board) Sound {
	switch inHand := board.Position.InHand(); {
	case board.Game != old.Game:
		return ""
	case board.Won != nil && old.Won == nil:
		return SoundWin
	case board.Over && !old.Over:
		return SoundDraw
	case board.Position == old.Position || board.Last == nil:
		return ""
	case board.Last.Kind() == engine.KindJump:
		return SoundCapture
	case len(board.Trapped) > len(old.Trapped):
		return SoundTrap
	case board.Last.Kind() != engine.KindPlace:
		return SoundStep
	case inHand == engine.Goats-1 || inHand == 0: // Twenty bleats a game would wear thin.
		return SoundBleat
	}
	return SoundPlace
}

// Festive reports whether the picture is a poster that celebrates someone.
func (s *Scene) Festive() bool { return s.Poster != nil && s.Poster.Festive }

// timeLeft is on the picture's clock. It is 0 unless that is running.
func (s *Scene) timeLeft() time.Duration {
	var clock *view.Clock
	switch {
	case s.Moment != nil:
		clock = s.Moment.Clock
	case s.Game != nil && !s.Game.Board.Over:
		clock = s.Game.Clock
	}
	if clock == nil || !clock.Running {
		return 0
	}
	return time.Duration(clock.LeftMS) * time.Millisecond
}

// lastSeconds is the number that the clock shows, once it is time to hurry, and until then 0.
func (s *Scene) lastSeconds() int {
	if left := s.timeLeft(); left <= hurry {
		return int((left + time.Second - 1) / time.Second)
	}
	return 0
}
