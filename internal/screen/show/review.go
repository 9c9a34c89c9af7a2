package show

import (
	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/box/view"
)

// review shows where a game turned, on a board of its own.
func (p *pen) review(r rect, review *view.ShownReview) {
	p.panel(r, p.art.Panel)
	r = r.inset(14, 12)
	var words rect
	if r.w > 1.4*r.h {
		words = r.cutRight(r.w-r.h).inset(10, r.h/2-min(r.h/2, 140))
	} else {
		words = r.cutBottom(max(r.h/4, 170))
	}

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

	name, certainty := review.Name, "turn.likely"
	if name == "" {
		name = p.say("computer")
	}
	if review.Certain {
		certainty = "turn.certain"
	}
	rows := 4.4
	stacked := words.w < 380
	if stacked {
		rows++
	}
	row := words.h / rows
	p.text(words.cutTop(1.4*row), p.say("turn.title"), row, centre, p.art.Brass)
	p.text(words.cutTop(row), p.say("turn.move", "number", review.Ply/2+1, "name", p.short(name)), 0.75*row, centre, p.art.Chalk)
	p.text(words.cutBottom(row), p.say(certainty), 0.7*row, centre, p.art.ChalkDim)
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
