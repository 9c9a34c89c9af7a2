package show

import "github.com/mandlibox/mandlibox/internal/tv/paint"

// lobby lays out the time between games.
func (p *pen) lobby(plan lobbyPlan) {
	p.largeJoin(plan.join)
	p.feed(plan.feed)
	p.greeting(plan.greeting)
	if exhibit := p.scene.Exhibit; exhibit != nil {
		p.tags(&plan.people)
		p.exhibit(plan.people, exhibit)
	} else {
		p.people(plan.people)
	}
}

// greeting is what the room is waiting for, between a tiger and a goat.
func (p *pen) greeting(r rect) {
	p.courtyard(r)
	r = r.inset(40, 26)
	p.text(r.cutBottom(60), p.word(p.scene.Detail), 38, centre, p.art.Cream)
	p.text(r.cutBottom(104), p.word(&p.scene.Title), 76, centre, p.art.Chalk)
	size := min(r.h, 180)
	apart := paint.Pt(1.15*size, 0)
	p.figure(&p.art.Tiger, r.centre().Sub(apart), size)
	p.figure(&p.art.Goat, r.centre().Add(apart), size)

	lobby := p.scene.Lobby
	r = r.inset(r.w/2-0.62*size, r.h/2-size/2)
	if lobby.Streak != nil {
		p.text(r.cutBottom(42), p.word(lobby.Streak), 34, centre, p.art.Brass)
	}
	if lobby.Holder != nil {
		p.face(r.inset(0, 4), *lobby.Holder)
	} else {
		p.figure(&p.art.Rangoli, r.centre(), 136)
	}
}
