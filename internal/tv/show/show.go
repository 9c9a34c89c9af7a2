// Package show lays a scene out for the attached screen, at any moment and
// size, and animates the way from one scene to the next. It does no I/O of its
// own and reads no clock.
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
	"github.com/mandlibox/mandlibox/internal/view/scene"
)

// Show holds the latest scene, and what it remembers of earlier ones in order
// to animate. It is not safe for concurrent use.
type Show struct {
	art   *art.Art
	fonts *typeset.Typesetter
	words assets.Words
	codes map[string]*code

	site    view.Site
	room    *view.Room
	scene   *scene.Scene
	sceneAt time.Time

	movedAt, endedAt time.Time
	// beforeMove is the last scene before the large board's latest move.
	beforeMove *scene.Scene
	cheers     []cheer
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
	return &Show{art: figures, fonts: fonts}, nil
}

// Update takes in the scene as it stands at now, with the site and the room
// that make the way in. It must come before any Frame.
func (s *Show) Update(now time.Time, site view.Site, room *view.Room, next *scene.Scene) error {
	if s.words == nil || next.Language != s.scene.Language {
		words, err := assets.LoadNamedWords(next.Language, "tv", "screen", "show", "lesson")
		if err != nil {
			return err
		}
		s.words = words
	}
	s.startAnimations(now, s.scene, next)
	s.site, s.room, s.scene, s.sceneAt = site, room, next, now
	return nil
}

func (s *Show) startAnimations(now time.Time, old, next *scene.Scene) {
	cheers := make([]cheer, len(next.Cheers))
	for i, each := range next.Cheers {
		cheers[i] = cheer{each, now}
		if known := slices.IndexFunc(s.cheers, func(c cheer) bool { return c.Number == each.Number }); known >= 0 {
			cheers[i] = s.cheers[known]
		}
	}
	s.cheers = cheers

	if next.Festive() {
		if old == nil || !old.Festive() {
			s.endedAt = now
		}
		return
	}
	if old == nil || old.Board() == nil || next.Board() == nil || old.Board().Game != next.Board().Game {
		s.movedAt, s.endedAt, s.beforeMove = time.Time{}, time.Time{}, next
		return
	}
	if next.Board().Position != old.Board().Position {
		s.movedAt, s.beforeMove = now, old
	}
	if next.Board().Over && !old.Board().Over {
		s.endedAt = now
	}
}

// Frame lays out the screen at now. The picture stays the same for at least
// the duration returned, unless Update is called.
func (s *Show) Frame(now time.Time, size image.Point) (repaint.Frame, time.Duration) {
	p := newPen(s, now)
	plan, strips := planFor(size), p.strips()
	p.fit(size, plan.w, plan.h+float64(len(strips))*(plan.strip+gap))
	dim := p.rest()
	for i, strip := range strips {
		strip(rect{0, plan.h + gap + float64(i)*(plan.strip+gap), plan.w, plan.strip})
	}
	switch {
	case s.scene.Lobby != nil:
		p.lobby(plan.lobby)
	case len(s.scene.Small) > 0:
		p.stage(plan.many)
	default:
		p.stage(plan.one)
	}
	return repaint.Frame{Size: size, Background: s.art.Floor, Dim: dim, Items: p.items}, p.still
}
