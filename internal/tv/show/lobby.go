package show

import (
	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/tv/paint"
	"github.com/mandlibox/mandlibox/internal/view"
)

// lobby lays out the time between games.
func (p *pen) lobby(plan lobbyPlan) {
	p.largeJoin(plan.join)
	p.feed(plan.feed)
	p.moment(plan.moment)
	p.aside(plan.people, true)
}

// showpiece is a game well under way, to show a newcomer what this is.
const showpiece = "GG..T/G.T../..G../.T..G/T.GGG g 12 0"

// welcome fills the place of the points while nobody has joined.
func (p *pen) welcome(r rect) {
	if position, err := engine.ParsePosition(showpiece); err == nil && r.h > 6*rowHeight {
		p.boardIn(r.cutLeft(min(r.h, r.w/2)).inset(0, 12)).diagram(position)
	}
	p.text(r.inset(20, 0), p.say("nobody"), 50, centre, p.art.Chalk)
}

// moment is what the room is waiting for, between a tiger and a goat.
func (p *pen) moment(r rect) {
	p.panel(r, p.art.Earth)
	p.draw(box{r.w - 24, r.h - 24, 3, p.art.Chalk.Faded(0.75)}, r.inset(12, 12).corner())
	room := p.room
	if room.Call != nil || room.Phase == view.Picking {
		const edge = 6
		p.draw(box{r.w - edge, r.h - edge, edge, p.art.Brass}, r.inset(edge/2, edge/2).corner())
	}
	r = r.inset(40, 26)
	below, title := r.cutBottom(60), r.cutBottom(116)
	emblem := r.centre()
	figureSize := min(r.h, 180)
	apart := paint.Pt(1.15*figureSize, 0)
	p.figure(&p.art.Tiger, emblem.Sub(apart), figureSize)
	p.figure(&p.art.Goat, emblem.Add(apart), figureSize)

	heading, detail := p.momentWords()
	p.text(title, heading, 76, centre, p.art.Chalk)
	p.text(below, detail, 38, centre, p.art.Cream)
	switch {
	case room.Call != nil && p.secondsLeft(&room.Call.Clock) > 0:
		p.clock(emblem, 66, &room.Call.Clock)
	case room.Phase == view.Picking && room.Clock != nil:
		p.clock(emblem, 66, room.Clock)
	case room.Call == nil && room.Holder != "" && room.Streak > 1:
		p.figure(&p.art.Crown, emblem.Add(paint.Pt(0, -24)), 120)
		p.text(rect{emblem.X - 100, emblem.Y + 36, 200, 48}, p.say("streak", "count", room.Streak), 36, centre, p.art.Brass)
	default:
		p.figure(&p.art.Rangoli, emblem, 136)
	}
}

func (p *pen) momentWords() (heading, detail string) {
	room := p.room
	switch holder, _ := room.Player(room.Holder); {
	case room.Call != nil:
		return p.sayOf("screen.called", p.name(room.Call.Player)), p.say("calledHint")
	case room.Picked != "":
		return p.say("picked", "name", p.short(p.name(room.Challenger)), "side", p.say(room.Picked)),
			p.sayOf("waitingFor", p.name(room.Holder))
	case room.Phase == view.Picking:
		return p.sayOf("picking", p.name(room.Challenger)), p.sayOf("against", p.name(room.Holder))
	case room.Game != nil && room.Game.Result != nil:
		heading, _ = p.resultWords(room.Game)
		return heading, p.say("playAgain")
	case room.Game != nil:
		return p.say("paused"), p.say("screen.waitingFor",
			"bagh", p.short(p.name(room.Game.Bagh)), "bakri", p.short(p.name(room.Game.Bakri)))
	case holder.Hold != nil:
		return p.sayOf("holds", holder.Name), p.say("held", "seconds", p.secondsLeft(holder.Hold))
	case room.Holder != "":
		return p.sayOf("holds", p.name(room.Holder)), p.say("whoPlays")
	case anyonePresent(room):
		return p.say("title"), p.say("whoPlays")
	}
	return p.say("title"), p.say("tagline")
}
