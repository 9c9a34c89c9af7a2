// Package show decides what the attached screen shows. It is told what happens
// and when, and lays out a frame for any moment and size. It does no I/O of
// its own and reads no clock.
package show

import (
	"image"
	"slices"
	"time"

	"github.com/mandlibox/mandlibox/internal/assets"
	"github.com/mandlibox/mandlibox/internal/tv/art"
	"github.com/mandlibox/mandlibox/internal/tv/repaint"
	"github.com/mandlibox/mandlibox/internal/tv/typeset"
	"github.com/mandlibox/mandlibox/internal/view"
)

// Show holds the latest views, and what it remembers of earlier ones in order
// to animate. It is not safe for concurrent use.
type Show struct {
	art   *art.Art
	fonts *typeset.Typesetter
	words assets.Words
	codes map[string]*code

	site view.Site
	room *view.Room
	// When the first view came, when the room's was made, and when anything last happened.
	startedAt, roomAt, activeAt time.Time

	address addressHistory
	// lonelySince is the last time that the address was new or a phone was there.
	lonelySince time.Time

	movedAt, endedAt time.Time
	wasTrapped       []string
	reactions        []reaction
	advice           []view.Advice
	speaking         []string
}

// New returns a show whose other scripts come from the fonts under fontDirs.
func New(fontDirs []string) (*Show, error) {
	figures, err := art.Load()
	if err != nil {
		return nil, err
	}
	fonts, err := typeset.New(fontDirs)
	if err != nil {
		return nil, err
	}
	return &Show{art: figures, fonts: fonts, room: &view.Room{}}, nil
}

// Update takes in the views as they stand at now. It must come before any Frame.
func (s *Show) Update(now time.Time, site view.Site, room *view.Room) error {
	if s.startedAt.IsZero() {
		s.startedAt = now
	}
	if s.words == nil || site.Language != s.site.Language {
		words, err := assets.LoadWords(site.Language, "tv", "screen")
		if err != nil {
			return err
		}
		s.words = words
	}
	if site.URL != s.site.URL || anyonePresent(s.room) {
		s.lonelySince = now
	}
	if site.URL != s.site.URL || room.Code != s.room.Code || room.Version != s.room.Version {
		s.activeAt = now
	}
	s.address.note(now, site)
	if room != s.room {
		s.noteChanges(now, s.room, room)
		s.roomAt = now
	}
	s.site, s.room = site, room
	return nil
}

// noteChanges starts the animations that lead from one view to the next.
func (s *Show) noteChanges(now time.Time, old, room *view.Room) {
	if room.Code != old.Code {
		s.reactions, s.speaking = nil, nil
	}
	if room.Code != old.Code || room.Game == nil || old.Game == nil || room.Game.ID != old.Game.ID {
		s.movedAt, s.endedAt, s.advice = time.Time{}, time.Time{}, nil
		return
	}
	if room.Game.Ply > old.Game.Ply {
		s.movedAt, s.wasTrapped = now, old.Game.Trapped
	}
	if room.Game.Result != nil && old.Game.Result == nil {
		s.endedAt = now
	}
}

// Hear takes in an event of the room being shown.
func (s *Show) Hear(now time.Time, event view.Event) {
	s.activeAt = now
	switch event := event.(type) {
	case view.Reaction:
		s.addReaction(now, event)
	case view.Advice:
		s.advice = append(slices.DeleteFunc(s.advice, func(earlier view.Advice) bool {
			return earlier.Player == event.Player || earlier.Ply < event.Ply
		}), event)
	case view.Speaking:
		s.speaking = event.Players
	}
}

// Visited notes that a phone has a page open, if only in another room.
func (s *Show) Visited(now time.Time) { s.lonelySince = now }

// Frame lays out the screen at now. The picture stays the same for at least
// the duration returned, unless Update or Hear is called.
func (s *Show) Frame(now time.Time, size image.Point) (repaint.Frame, time.Duration) {
	plan := planFor(size)
	p := newPen(s, now, size, plan)
	dim := p.rest()
	switch room := s.room; {
	case room.Review != nil && room.Call == nil && room.Phase != view.Playing && room.Phase != view.Picking:
		p.largeReview(plan.game, room.Review)
	case p.showsBoard():
		p.game(plan.game)
	default:
		p.lobby(plan.lobby)
	}
	return repaint.Frame{Size: size, Background: s.art.Floor, Dim: dim, Items: p.items}, p.still
}

// resultStays is how long a result that nobody follows up keeps the board on
// the screen, before the large QR code returns.
const resultStays = 30 * time.Second

// showsBoard chooses between the game and the lobby.
func (p *pen) showsBoard() bool {
	game := p.room.Game
	switch {
	case game == nil || p.room.Call != nil:
		return false
	case game.Result != nil:
		return p.within(p.endedAt, resultStays)
	}
	// After a power cut, what people need first is the way back in.
	return game.Pause == nil || anyonePresent(p.room)
}

func anyonePresent(room *view.Room) bool {
	return slices.ContainsFunc(room.Players, func(player view.Player) bool { return player.Present })
}
