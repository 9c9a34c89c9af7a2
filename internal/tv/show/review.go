package show

import (
	"cmp"

	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/tv/paint"
	"github.com/mandlibox/mandlibox/internal/view"
)

// largeReview shows where a game turned, in the place of a game.
func (p *pen) largeReview(plan gamePlan, review *view.ShownReview) {
	whose, certainty := p.reviewWords(review)
	p.banner(plan.headline, nil, p.say("turn.title"), whose+" · "+certainty, p.art.Brass, p.art.Chalk)
	card := func(r rect, caption string, move engine.Move, colour paint.Colour) {
		p.panel(r, p.art.Panel)
		r = r.inset(20, 30)
		p.text(r.cutTop(80), p.say(caption), 50, centre, colour)
		p.text(r, move.String(), 96, centre, colour)
	}
	card(plan.bagh, "turn.played", review.Played, p.art.Rose)
	card(plan.bakri, "turn.better", review.Better, p.art.Leaf)
	p.figureIn(p.figureOf(review.Position.Turn()), plan.clock.square().inset(8, 8))
	p.smallJoin(plan.join)
	p.people(p.tellTrouble(p.tags(plan.people), true))
	p.feed(plan.feed)
	p.reviewBoard(plan.board, review)
}

// smallReview is the same in the place of the points, once the next game has the stage.
func (p *pen) smallReview(r rect, review *view.ShownReview) {
	p.panel(r, p.art.Panel)
	r = r.inset(14, 12)
	var words rect
	if r.w > 1.4*r.h {
		words = r.cutRight(r.w-r.h).inset(10, r.h/2-min(r.h/2, 140))
	} else {
		words = r.cutBottom(max(r.h/4, 170))
	}

	p.reviewBoard(r, review)

	whose, certainty := p.reviewWords(review)
	rows := 4.4
	stacked := words.w < 380
	if stacked {
		rows++
	}
	row := words.h / rows
	p.text(words.cutTop(1.4*row), p.say("turn.title"), row, centre, p.art.Brass)
	p.text(words.cutTop(row), whose, 0.75*row, centre, p.art.Chalk)
	p.text(words.cutBottom(row), certainty, 0.7*row, centre, p.art.ChalkDim)
	var played rect
	if stacked {
		played = words.cutTop(row)
	} else {
		words = words.inset(max(0, words.w/2-6*row), 0)
		played = words.cutLeft(words.w / 2)
	}
	p.text(played, p.say("turn.played")+": "+review.Played.String(), 0.75*row, centre, p.art.Rose)
	p.text(words, p.say("turn.better")+": "+review.Better.String(), 0.75*row, centre, p.art.Leaf)
}

func (p *pen) reviewBoard(r rect, review *view.ShownReview) {
	b := p.boardIn(r)
	b.diagram(review.Position)
	// The mistake is crossed out, so that colour alone does not tell them apart.
	if review.Played.Kind() != engine.KindPass {
		b.put(cross{2.6, p.art.Ink}, b.pointAt(review.Played, p.art.Rose), 1.15)
		b.put(cross{2.6, p.art.Rose}, spot(review.Played.To()), 0.9)
	}
	if review.Better.Kind() != engine.KindPass {
		b.pointAt(review.Better, p.art.Leaf)
	}
}

// reviewWords says whose move it was, and how sure the box is.
func (p *pen) reviewWords(review *view.ShownReview) (whose, certainty string) {
	name := cmp.Or(review.Name, p.say("computer"))
	whose = p.say("turn.move", "number", review.Ply/2+1, "name", p.short(name))
	if review.Certain {
		return whose, p.say("turn.certain")
	}
	return whose, p.say("turn.likely")
}
