package show

import (
	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/tv/paint"
	"github.com/mandlibox/mandlibox/internal/view/scene"
)

// largeReview shows where a game turned, in the place of a game.
func (p *pen) largeReview(plan stagePlan, review *scene.Review) {
	p.banner(plan.headline, nil, p.word(&p.scene.Title), p.word(p.scene.Detail), p.art.Brass, p.art.Chalk)
	card := func(r rect, caption string, move engine.Move, colour paint.Colour) {
		p.panel(r, p.art.Panel)
		r = r.inset(20, r.h/12)
		p.text(r.cutTop(0.38*r.h), caption, 50, centre, colour)
		p.text(r, move.String(), 96, centre, colour)
	}
	card(plan.bagh, p.say("tv.turn.played"), review.Played, p.art.Rose)
	card(plan.bakri, p.say("tv.turn.better"), review.Better, p.art.Leaf)
	p.figureIn(p.figureOf(review.Position.Turn()), plan.clock.square().inset(8, 8))
	p.reviewBoard(plan.board, review)
}

// smallReview is the same in the place of the points, once the next game has the stage.
func (p *pen) smallReview(r rect, review *scene.Review) {
	p.panel(r, p.art.Panel)
	r = r.inset(14, 12)
	var words rect
	if r.w > 1.4*r.h {
		words = r.cutRight(r.w-r.h).inset(10, r.h/2-min(r.h/2, 140))
	} else {
		words = r.cutBottom(max(r.h/4, 170))
	}

	p.reviewBoard(r, review)

	whose, certainty := p.word(&review.Whose), p.word(&review.Certainty)
	rows := 4.4
	stacked := words.w < 380
	if stacked {
		rows++
	}
	row := words.h / rows
	p.text(words.cutTop(1.4*row), p.say("tv.turn.title"), row, centre, p.art.Brass)
	p.text(words.cutTop(row), whose, 0.75*row, centre, p.art.Chalk)
	p.text(words.cutBottom(row), certainty, 0.7*row, centre, p.art.ChalkDim)
	var played rect
	if stacked {
		played = words.cutTop(row)
	} else {
		words = words.inset(max(0, words.w/2-6*row), 0)
		played = words.cutLeft(words.w / 2)
	}
	p.text(played, p.say("tv.turn.played")+": "+review.Played.String(), 0.75*row, centre, p.art.Rose)
	p.text(words, p.say("tv.turn.better")+": "+review.Better.String(), 0.75*row, centre, p.art.Leaf)
}

func (p *pen) reviewBoard(r rect, review *scene.Review) {
	b := p.boardIn(r)
	b.diagram(review.Position, 1)
	// The mistake is crossed out, so that colour alone does not tell them apart.
	if review.Played.Kind() != engine.KindPass {
		b.put(cross{2.6, p.art.Ink}, b.pointAt(review.Played, p.art.Rose), 1.15)
		b.put(cross{2.6, p.art.Rose}, spot(review.Played.To()), 0.9)
	}
	if review.Better.Kind() != engine.KindPass {
		b.pointAt(review.Better, p.art.Leaf)
	}
}
