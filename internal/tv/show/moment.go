package show

import (
	"cmp"

	"github.com/mandlibox/mandlibox/internal/tv/paint"
	"github.com/mandlibox/mandlibox/internal/view/scene"
)

// courtyard is a panel of red earth within a chalk line.
func (p *pen) courtyard(r rect) {
	p.panel(r, p.art.Earth)
	p.draw(box{r.w - 24, r.h - 24, 3, p.art.Chalk.Faded(0.75)}, r.inset(12, 12).corner())
}

// moment is a call or a side pick, in the place of a game.
func (p *pen) moment(r rect, moment *scene.Moment) {
	p.courtyard(r)
	r = r.inset(44, r.h/2-min(r.h/2-30, 440))
	unit := r.h / 880
	p.text(r.cutBottom(60*unit), p.word(moment.Warning), 40, centre, p.art.Brass)
	p.text(r.cutBottom(80*unit), p.word(p.scene.Detail), 52, centre, p.art.Cream)

	portrait := 380 * unit
	if len(moment.Choices) > 0 {
		portrait = 220 * unit
	}
	p.face(r.cutTop(portrait).inset(0, 10), moment.Who)
	p.text(r.cutTop(150*unit), p.word(&p.scene.Title), 92, centre, p.art.Chalk)
	if moment.Clock != nil {
		p.clock(r.centre(), min(80, r.w/10), moment.Clock)
	}
	for i, choice := range moment.Choices {
		w := min(400, 0.37*r.w)
		across := float64(2*i+1-len(moment.Choices)) * min(340, 0.315*r.w)
		p.choice(rect{r.centre().X + across - w/2, r.y, w, r.h - gap}, choice)
	}
}

func (p *pen) choice(r rect, choice scene.Choice) {
	p.text(r.cutBottom(50), p.word(&choice.Worth), 36, centre, p.art.Chalk)
	p.text(r.cutBottom(76), p.say("tv.side."+choice.Side), 60, centre, p.art.Brass)
	p.figureIn(p.figureNamed(choice.Side), r)
}

// face draws someone in the largest circle within r, with a star or a crown if they have one.
func (p *pen) face(r rect, who scene.Who) {
	size, opacity := min(r.w, r.h), 1.0
	if who.Away && size < 150 {
		opacity = 0.5
	}
	p.faded(opacity, func() {
		if emblem := cmp.Or(p.art.Emblems[who.Emblem], p.art.Opponents[who.Level]); emblem != nil {
			p.figure(emblem, r.centre(), size)
			return
		}
		if who.Face > 0 && who.Face <= len(p.art.Faces) {
			p.figure(&p.art.Faces[who.Face-1], r.centre(), size)
			return
		}
		p.draw(disc{size / 2, p.art.Night}, r.centre())
		p.figure(&p.art.Rangoli, r.centre(), 0.86*size)
	})
	if who.Little {
		p.figure(p.art.Emblems[scene.EmblemStar], r.centre().Add(paint.Pt(-0.33, 0.3).Mul(size)), 0.42*size)
	}
	if who.Crowned {
		p.drawScaled(picture{&p.art.Crown, -0.5}, r.centre().Add(paint.Pt(-0.3, -0.38).Mul(size)), p.scale*size/220)
	}
}
