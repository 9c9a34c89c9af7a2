package show

import (
	"slices"
	"strconv"

	"github.com/mandlibox/mandlibox/internal/tv/paint"
	"github.com/mandlibox/mandlibox/internal/view/scene"
)

// poster is people under a title, in the place of a game.
func (p *pen) poster(r rect, poster *scene.Poster) {
	p.courtyard(r)
	r = r.inset(36, 22)
	if poster.Page.Of > 1 {
		p.pageDots(r.cutBottom(22), poster.Page, p.art.Night)
	}
	p.posterHead(&r, poster)
	if poster.Note != nil {
		p.text(r.cutBottom(56), p.word(poster.Note), 36, centre, p.art.Cream)
	}
	if poster.Call != nil {
		call := r.cutBottom(64)
		p.panel(call, p.art.Brass)
		p.text(call.inset(gap, 0), p.word(poster.Call), 42, centre, p.art.Ink)
	}
	r = r.inset(0, 8)
	body := r
	switch {
	case poster.Table != nil:
		if len(poster.Table) <= 7 {
			r = r.inset(max(0, r.w/2-430), 0) // One column, with the points near the names.
		}
		p.panel(r, p.art.Panel)
		p.standings(r.inset(24, 10), scene.Standings{Rows: poster.Table}, 0)
	case poster.Awards != nil:
		p.awards(r, poster.Awards)
	case poster.Podium != nil:
		p.podium(r, poster.Podium)
	case poster.Board != nil:
		side := (r.w - min(r.h, 0.46*r.w)) / 2
		p.group(r.cutLeft(side).inset(gap/2, 0), poster.Groups[0])
		p.group(r.cutRight(side).inset(gap/2, 0), poster.Groups[1])
		p.stillBoard(r, *poster.Board, 1)
	default:
		for i, group := range poster.Groups {
			p.group(r.cutLeft(r.w/float64(len(poster.Groups)-i)).inset(gap/2, 0), group)
		}
	}
	if poster.Festive {
		board{p, body.square()}.confetti()
	}
}

// posterHead takes the top of r for the title and its detail, between emblems or beside a clock.
func (p *pen) posterHead(r *rect, poster *scene.Poster) {
	const side = 140
	head := r.cutTop(104)
	if p.scene.Detail != nil {
		head.h += r.cutTop(60).h
	}
	first, second := head.cutLeft(side), head.cutRight(side)
	if emblem := p.art.Emblems[poster.Emblem]; emblem != nil {
		p.figureIn(emblem, first.inset(8, 8))
		if poster.Clock == nil {
			p.figureIn(emblem, second.inset(8, 8))
		}
	}
	if poster.Clock != nil {
		p.clock(second.centre(), 60, poster.Clock)
	}
	p.text(head.cutTop(104), p.word(&p.scene.Title), 80, centre, p.art.Chalk)
	p.text(head, p.word(p.scene.Detail), 42, centre, p.art.Brass)
}

// group is faces, under the side that they play if they have one.
func (p *pen) group(r rect, group scene.Group) {
	if prize := p.art.Emblems[group.Prize]; prize != nil {
		side := 0.24 * r.w
		p.figureIn(prize, r.cutLeft(side))
		p.figureIn(prize, r.cutRight(side))
	}
	if group.Side == "" {
		p.faces(r, group.People, 620)
		return
	}
	p.panel(r, p.art.Panel)
	head, ink := r.cutTop(112), p.art.Chalk
	if group.Lit {
		ink = p.art.Ink
		p.panel(head, p.art.Brass)
	}
	head = head.inset(12, 8)
	if head.w > 3*head.h { // Beside a board, the words may need all the room.
		p.figureIn(p.figureNamed(group.Side), head.cutRight(head.h))
	}
	side := p.say("tv.side." + group.Side)
	if group.Team == nil {
		p.text(head.inset(gap, 0), side, 60, left, ink)
	} else {
		p.face(head.cutLeft(head.h), *group.Team)
		p.text(head.cutBottom(36), side, 30, centre, ink)
		p.text(head.inset(8, 0), p.word(&group.Team.Name), 52, centre, ink)
	}
	p.faces(r.inset(12, 12), group.People, 420)
}

// podium is a block for each place, with its people on top.
func (p *pen) podium(r rect, steps []scene.Step) {
	width := min(r.w/float64(len(steps)), 440)
	r = r.inset((r.w-width*float64(len(steps)))/2, 0)
	for _, step := range steps {
		column := r.cutLeft(width).inset(5, 0)
		block := column.cutBottom(float64(330 - 62*step.Place))
		p.panel(block, []paint.Colour{p.art.Brass, p.art.Cream, p.art.Saffron}[step.Place-1])
		block = block.inset(8, 6)
		p.text(block.cutBottom(54), p.word(&step.Points), 44, centre, p.art.Ink)
		p.text(block, strconv.Itoa(step.Place), 0.8*block.h, centre, p.art.Ink)
		// One or two stand in a row, and more in two rows.
		height := faceShape * width / float64(len(step.People))
		if len(step.People) > 2 {
			height = 0.75 * width
		}
		p.faces(column.cutBottom(min(column.h, height)), step.People, width)
	}
}

// awards are one beneath another.
func (p *pen) awards(r rect, awards []scene.Award) {
	height := min(r.h/float64(len(awards)), 230)
	r = r.inset(0, (r.h-height*float64(len(awards)))/2)
	for _, award := range awards {
		card := r.cutTop(height).inset(0, 6)
		p.panel(card, p.art.Panel)
		card = card.inset(gap, 10)
		p.face(card.cutLeft(min(card.h, 150)), award.Who)
		card.cutLeft(gap)
		p.name(card.cutLeft(0.36*card.w), award.Who, 60, p.art.Chalk)
		card = card.inset(8, max(0, card.h/2-72))
		p.text(card.cutTop(0.58*card.h), p.word(&award.Title), 62, left, p.art.Brass)
		p.text(card, p.word(&award.Why), 40, left, p.art.Cream)
	}
}

// faceShape is the height of a face with its name, over the width that the name may take.
const faceShape = 0.85

// faces sets each face over its name, as large as they will go.
func (p *pen) faces(r rect, people []scene.Who, widest float64) {
	if len(people) == 0 {
		return
	}
	for i, cell := range grid(r, len(people), faceShape, widest) {
		name := cell.cutBottom(max(32, 0.26*cell.h))
		p.face(cell, people[i])
		size := 0.8 * name.h
		if people[i].Rank > 0 {
			// The star and the name are centred together.
			spare := name.w - size - p.textWidth(name, p.word(&people[i].Name), size)
			name = name.inset(max(0, spare/2-2), 0)
			p.rank(&name, people[i], size)
		}
		p.text(name, p.fonts.Shorten(p.word(&people[i].Name), 1.3*name.w/size), size, centre, p.art.Chalk)
	}
}

// huddle sets faces in a row, overlapping if they must.
func (p *pen) huddle(r rect, people []scene.Who) {
	pitch := min(r.h+4, (r.w-r.h)/float64(max(1, len(people)-1)))
	for i, who := range slices.Backward(people) {
		p.face(rect{r.x + float64(i)*pitch, r.y, r.h, r.h}, who)
	}
}
