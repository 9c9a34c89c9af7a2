package show

import (
	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/tv/paint"
	"github.com/mandlibox/mandlibox/internal/view/scene"
)

// stage lays out every picture but the lobby.
func (p *pen) stage(plan stagePlan) {
	if p.site.Hotspot != nil {
		plan.widenJoin()
	}
	if (p.scene.Moment != nil || p.scene.Poster != nil || p.scene.Exhibit != nil) && plan.feed.y < plan.moment.y+plan.moment.h && plan.feed.x == plan.moment.x {
		plan.feed = plan.moment.cutBottom(84) // It stood beneath the seats.
		plan.moment.cutBottom(gap)
	}
	p.smallBoards(plan.small)
	p.smallJoin(plan.join)
	if s := p.scene; s.Review != nil && (s.Game != nil || s.Moment != nil || s.Poster != nil || s.Exhibit != nil) {
		p.smallReview(plan.people, s.Review)
	} else {
		p.people(plan.people)
	}
	p.feed(plan.feed)
	switch s := p.scene; {
	case s.Game != nil:
		p.game(plan, s.Game)
	case s.Poster != nil:
		p.poster(plan.moment, s.Poster)
	case s.Moment != nil:
		p.moment(plan.moment, s.Moment)
	case s.Exhibit != nil:
		p.exhibit(plan.moment, s.Exhibit)
	default:
		p.largeReview(plan, s.Review)
	}
}

// game lays out a game in progress, or one just ended.
func (p *pen) game(plan stagePlan, game *scene.Game) {
	// The seats and the headline change hands once the piece has landed, so
	// that repainting them never holds up a piece in motion.
	told := p.scene
	if last := game.Board.Last; last != nil && p.within(p.movedAt, travelTime(*last)) {
		told = p.beforeMove
	}
	p.seat(plan.bagh, told.Game.Seats.Bagh, engine.Bagh)
	p.seat(plan.bakri, told.Game.Seats.Bakri, engine.Bakri)
	p.clockPlace(plan.clock, game)
	p.headline(plan.headline, told)
	b := p.boardIn(plan.board)
	b.live(game.Board)
	b.advice(game.Arrows)
}

// headline says in one line what is going on, and in a smaller one why.
func (p *pen) headline(r rect, s *scene.Scene) {
	titleColour, detailColour := p.art.Chalk, p.art.Brass
	var figure *paint.Figure
	if s.Game.Board.Over {
		p.panel(r, p.art.Brass)
		titleColour, detailColour = p.art.Ink, p.art.Ink
	} else if !s.Game.Paused {
		figure = p.figureOf(s.Game.Board.Position.Turn())
	}
	p.banner(r, figure, p.word(&s.Title), p.word(s.Detail), titleColour, detailColour)
}

// banner sets a title, after a figure and above a detail if it has them.
func (p *pen) banner(r rect, figure *paint.Figure, title, detail string, titleColour, detailColour paint.Colour) {
	r = r.inset(gap, 0)
	if detail != "" {
		p.text(r.cutBottom(44), detail, 31, centre, detailColour)
		r.cutTop(4)
		r.h += 8 // the two lines' leading may overlap
	}
	const size, iconWidth = 62, 90
	r = r.inset(iconWidth, 0)
	width := p.text(r, title, size, centre, titleColour)
	if figure != nil {
		p.figure(figure, r.centre().Sub(paint.Pt((width+iconWidth)/2, 0)), min(r.h, 76))
	}
}
