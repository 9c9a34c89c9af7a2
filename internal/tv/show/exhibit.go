package show

import "github.com/mandlibox/mandlibox/internal/view/scene"

// exhibit is a board with its words beside it or, in a tall place, beneath it.
func (p *pen) exhibit(r rect, exhibit *scene.Exhibit) {
	p.panel(r, p.art.Panel)
	r = r.inset(gap, gap)
	// The words are made for a place this tall.
	tall := 300.0
	if exhibit.Note != nil {
		tall = 450
	}
	var square rect
	if r.w > 1.1*r.h {
		square = r.cutLeft(min(r.h, 0.64*r.w))
		r.cutLeft(gap)
		r = r.inset(0, max(0, r.h/2-0.9*r.w))
	} else {
		square = r.cutTop(min(r.w, r.h-0.9*tall))
		r.cutTop(gap / 2)
	}
	b := p.boardIn(square)
	b.live(exhibit.Board)
	if exhibit.Next != nil {
		b.pointAt(*exhibit.Next, p.art.Leaf)
	}
	p.exhibitWords(r, exhibit, min(r.h/tall, 1.45, max(r.h, r.w)/450))
}

// exhibitWords scales everything by unit.
func (p *pen) exhibitWords(r rect, exhibit *scene.Exhibit, unit float64) {
	p.pageDots(r.cutBottom(gap), exhibit.Page, p.art.Earth)
	p.text(r.cutTop(54*unit), p.word(&exhibit.Heading), 42*unit, centre, p.art.Saffron)
	if exhibit.Note != nil {
		p.text(r.cutBottom(76*unit), p.word(exhibit.Note), 29*unit, centre, p.art.Sky)
	}
	if len(exhibit.People) > 0 {
		p.faces(r.cutBottom(112*unit), exhibit.People, 220)
		p.text(r.cutBottom(38*unit), p.word(exhibit.Credit), 29*unit, centre, p.art.Brass)
	}
	if exhibit.Side != "" {
		p.figureIn(p.figureNamed(exhibit.Side), r.cutTop(104*unit).inset(0, 6))
	}
	p.text(r, p.word(&exhibit.Caption), 48*unit, centre, p.art.Chalk)
}
