package show

import (
	"strconv"

	"github.com/mandlibox/mandlibox/internal/tv/paint"
	"github.com/mandlibox/mandlibox/internal/view"
	"github.com/mandlibox/mandlibox/internal/view/scene"
)

// clockPlace holds a game's clock, or when none is running a sign of why.
func (p *pen) clockPlace(r rect, game *scene.Game) {
	r = r.square()
	at := r.centre()
	switch {
	case game.Board.Won != nil:
		p.figure(p.figureOf(*game.Board.Won), at.Add(paint.Pt(0, 0.14*r.h)), 0.72*r.h)
		p.figure(&p.art.Crown, at.Sub(paint.Pt(0, 0.3*r.h)), 0.42*r.h)
	case game.Paused:
		p.draw(disc{0.48 * r.h, p.art.Night}, at)
		for _, x := range []float64{-0.12, 0.12} {
			p.draw(line{paint.Pt(0, 0.34*r.h), 0.12 * r.h, p.art.Brass}, at.Add(paint.Pt(x, -0.17).Mul(r.h)))
		}
	case game.Clock != nil:
		p.clock(at, 0.44*r.h, game.Clock)
	default:
		p.figure(&p.art.Rangoli, at, 0.85*r.h)
	}
}

// clock is a ring that empties round the seconds left.
func (p *pen) clock(at paint.Point, radius float64, clock *view.Clock) {
	const hurry = 5
	seconds, face := p.secondsLeft(clock), p.art.Night
	if seconds <= hurry {
		face = p.art.Sindoor
	}
	width := radius / 5
	p.draw(disc{radius + width/2, face}, at)
	if seconds > 0 {
		p.draw(ring{radius, width, min(1, float64(seconds)*1000/float64(clock.TotalMS)), p.art.Brass}, at)
	}
	text, size := strconv.Itoa(seconds), 1.15*radius
	if len(text) > 2 {
		text, size = minutes(seconds), 0.7*radius
	}
	p.text(rect{at.X - radius, at.Y - radius, 2 * radius, 2 * radius}, text, size, centre, p.art.Chalk)
}
