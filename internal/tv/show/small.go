package show

import (
	"strconv"

	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/tv/paint"
	"github.com/mandlibox/mandlibox/internal/view/scene"
)

const (
	// smallShape is a small board's height, with its two names, over its width.
	smallShape = 1.36
	// widestSmall keeps a lone side board well under the size of the large one.
	widestSmall = 440
)

// smallBoards sets the side boards in whichever grid makes them largest.
func (p *pen) smallBoards(r rect) {
	boards := p.scene.Small
	if len(boards) == 0 {
		return
	}
	p.pageDots(r.cutBottom(gap), p.scene.SmallPage, p.art.Earth)
	for i, cell := range grid(r, len(boards), smallShape, widestSmall) {
		p.small(cell, boards[i])
	}
}

// small is a board between its players. Nothing on it is animated, so a move is one small repaint.
func (p *pen) small(r rect, small scene.Small) {
	p.panel(r, p.art.Panel)
	bar := (r.h - r.w) / 2
	p.smallSeat(r.cutTop(bar).inset(0, 1), small.Seats.Bagh, engine.Bagh)
	p.smallSeat(r.cutBottom(bar).inset(0, 1), small.Seats.Bakri, engine.Bakri)
	p.stillBoard(r.inset(2, 2), small.Board, 1.22) // larger than life, to be seen from the sofa
	if small.Label != nil {
		label, ground, ink := r.inset(0.04*r.w, 0.33*r.h), p.art.Night, p.art.Chalk
		if small.Board.Won != nil {
			ground, ink = p.art.Brass, p.art.Ink
		}
		p.panel(label, ground)
		p.text(label.inset(8, 0), p.word(small.Label), 0.17*r.w, centre, ink)
	}
}

// stillBoard is a position, with nothing in motion.
func (p *pen) stillBoard(r rect, still scene.Board, zoom float64) {
	b := p.boardIn(r)
	if last := still.Last; last != nil {
		b.lastMove(*last)
	}
	b.diagram(still.Position, zoom)
	for point := range still.Position.Trapped().All() {
		b.trap(point, 1)
	}
}

func (p *pen) smallSeat(r rect, seat scene.SmallSeat, side engine.Side) {
	ink := p.art.Chalk
	if seat.Lit {
		ink = p.art.Ink
		p.panel(r, p.art.Brass)
	}
	p.face(r.cutLeft(r.h), seat.Who)
	r.cutLeft(6)
	r.cutRight(6)
	if seat.Earned > 0 {
		p.text(r.cutRight(1.4*r.h), "+"+strconv.Itoa(seat.Earned), 0.8*r.h, right, ink)
	} else {
		p.figureIn(p.figureOf(side), r.cutRight(0.85*r.h))
	}
	p.name(r, seat.Who, 0.78*r.h, ink)
}

// pageDots says which page is showing, if there are several.
func (p *pen) pageDots(r rect, page scene.Page, unlit paint.Colour) {
	if page.Of < 2 {
		return
	}
	pitch := min(22, r.w/float64(page.Of))
	for i := range page.Of {
		colour := unlit
		if i == page.Number {
			colour = p.art.Brass
		}
		p.draw(disc{5.5, colour}, r.centre().Add(paint.Pt(pitch*float64(2*i+1-page.Of)/2, 0)))
	}
}
