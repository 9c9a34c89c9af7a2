package show

import (
	"strconv"
	"time"

	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/tv/paint"
	"github.com/mandlibox/mandlibox/internal/view/scene"
)

// seat is one player's card: who they are, their goats, and what to know of
// them. It is brass for the player to move, and for the winner.
func (p *pen) seat(r rect, seat scene.Seat, side engine.Side) {
	ground, ink, accent := p.art.Panel, p.art.Chalk, p.art.Brass
	if seat.Lit {
		ground, ink, accent = p.art.Brass, p.art.Ink, p.art.Ink
	}
	p.panel(r, ground)

	var name, count, note rect
	if r.h < 200 { // beneath the board, where small boards have taken the place beside it
		r = r.inset(12, 6)
		note = r.cutBottom(38)
		p.portrait(r.cutLeft(r.h), seat.Who, side)
		r.cutLeft(18)
		name, count = r.cutTop(r.h-38), r
	} else {
		r = r.inset(20, 10)
		note, count, name = r.cutBottom(44), r.cutBottom(56), r.cutBottom(70)
		p.portrait(r.cutLeft(r.h), seat.Who, side)
		r.cutLeft(26)
		if seat.Members != nil {
			p.huddle(r.cutBottom(0.56*r.h), seat.Members)
		} else if seat.Badge != nil {
			p.text(r.cutBottom(40), p.word(seat.Badge), 30, left, accent)
		}
		p.text(r, p.say("tv.side."+side.String()), 42, left, accent)
	}
	p.rank(&name, seat.Who, 0.8*name.h)
	p.text(name, p.word(&seat.Who.Name), 0.8*name.h, left, ink)
	p.count(count, seat.Count, ink)

	switch {
	case seat.Earned > 0:
		p.text(note, p.say("tv.earned", "points", p.countUp(seat.Earned)), 36, left, accent)
	case seat.Urgent:
		p.panel(note.inset(-4, 0), p.art.Sindoor)
		p.text(note.inset(6, 0), p.word(seat.Note), 34, centre, p.art.Chalk)
	default:
		p.text(note, p.word(seat.Note), 36, left, ink)
	}
}

// portrait is a player's face with the piece that they play, and whether they are speaking.
func (p *pen) portrait(r rect, who scene.Who, side engine.Side) {
	p.face(r, who)
	badge := r.centre().Add(paint.Pt(0.4, 0.27).Mul(r.h))
	p.draw(disc{0.23 * r.h, p.art.Earth}, badge)
	p.figure(p.figureOf(side), badge, 0.42*r.h)
	if who.Speaking {
		at := r.centre().Add(paint.Pt(0.42, -0.3).Mul(r.h))
		p.draw(disc{22, p.art.Night}, at)
		p.drawScaled(loudspeaker{p.art.Leaf}, at, 0.8*p.scale)
	}
}

// count shows pieces in their slots or, with no goal to reach, as a number.
func (p *pen) count(r rect, count scene.Count, ink paint.Colour) {
	size, figure := 0.9*r.h, p.figureNamed(count.Side)
	if count.Slots == 0 {
		p.text(r.cutRight(1.3*size), strconv.Itoa(count.Pieces), size, right, ink)
		p.figureIn(figure, r.cutRight(size))
	}
	row := r.cutRight(float64(count.Slots) * size)
	if r.w > 70 {
		r.cutRight(6)
		p.text(r, p.word(&count.Caption), 33, left, ink)
	}
	for i := range count.Slots {
		if at := row.cutLeft(size).centre(); i < count.Pieces {
			p.figure(figure, at, size)
		} else {
			p.draw(disc{0.3 * size, p.art.Night.Faded(0.55)}, at)
		}
	}
}

// countUp runs up to the points just earned.
func (p *pen) countUp(points int) int {
	return int(float64(points) * p.progress(p.endedAt, leapTime, 1200*time.Millisecond))
}
