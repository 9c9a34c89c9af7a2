package show

import (
	"slices"
	"strconv"
	"time"

	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/tv/paint"
	"github.com/mandlibox/mandlibox/internal/view"
)

// seat is one player's card: who they are, their goats, and what to know of
// them. It is brass for the player to move, and for the winner.
func (p *pen) seat(r rect, game *view.Game, side engine.Side) {
	id := playerOf(game, side)
	toMove := game.Result == nil && game.Pause == nil && p.turn(game) == side
	ground, ink, accent := p.art.Panel, p.art.Chalk, p.art.Brass
	if toMove || game.Result != nil && game.Result.Winner == side.String() {
		ground, ink, accent = p.art.Brass, p.art.Ink, p.art.Ink
	}
	p.panel(r, ground)

	r = r.inset(20, 10)
	p.identity(r.cutTop(r.h-190), side, id, accent)
	name := r.cutTop(80)
	if game.Result != nil {
		if earned := *game.Result.Points.Of(side); earned > 0 && !game.Result.Struck {
			p.text(name.cutRight(116), "+"+strconv.Itoa(p.countUp(earned)), 62, right, accent)
		}
	}
	p.text(name, p.name(id), 55, left, ink)
	p.goats(r.cutTop(60), game.Position, side, ink)

	r.cutTop(4)
	if note, urgent := p.seatNote(game, side, toMove); urgent {
		p.panel(r.inset(-8, 0), p.art.Sindoor)
		p.text(r.inset(4, 0), note, 34, centre, p.art.Chalk)
	} else {
		p.text(r, note, 36, left, ink)
	}
}

// identity is the side that someone plays, with their crown and whether they are speaking.
func (p *pen) identity(r rect, side engine.Side, id string, colour paint.Colour) {
	medal := r.cutLeft(r.h)
	p.draw(disc{medal.w / 2, p.art.Earth}, medal.centre())
	p.figureIn(p.figureOf(side), medal.inset(5, 5))
	r.cutLeft(gap)
	if slices.Contains(p.speaking, id) {
		at := r.cutRight(56).centre()
		p.draw(disc{28, p.art.Night}, at)
		p.draw(loudspeaker{p.art.Leaf}, at)
	}
	if id == p.room.Holder && p.room.Streak > 0 {
		line, words := r.cutBottom(36), p.say("champion")
		if p.room.Streak > 1 {
			words = p.say("streak", "count", p.room.Streak)
		}
		p.figureIn(&p.art.Crown, line.cutLeft(36))
		p.text(line.inset(6, 0), words, 28, left, colour)
	}
	p.text(r, p.say(side.String()), 40, left, colour)
}

// goats shows those that Bagh has caught or that Bakri has yet to place, and
// after that the tigers that Bakri has trapped.
func (p *pen) goats(r rect, position engine.Position, side engine.Side, ink paint.Colour) {
	const size = 50
	tally := func(figure *paint.Figure, count, slots int) {
		row := r.cutRight(float64(slots) * size)
		for i := range slots {
			if at := row.cutLeft(size).centre(); i < count {
				p.figure(figure, at, size)
			} else {
				p.draw(disc{0.3 * size, p.art.Night.Faded(0.55)}, at)
			}
		}
	}
	caption := "caught"
	switch {
	case side == engine.Bagh:
		tally(&p.art.Goat, position.Captured(), engine.CapturesToWin)
	case position.InHand() > 0:
		caption = "inHand"
		p.text(r.cutRight(68), strconv.Itoa(position.InHand()), 48, right, ink)
		tally(&p.art.Goat, 1, 1)
	default:
		caption = "trapped"
		tally(&p.art.Tiger, position.Trapped().Len(), engine.Tigers)
	}
	r.cutRight(6)
	p.text(r, p.say(caption), 33, left, ink)
}

// seatNote is the most pressing thing to say of a player.
func (p *pen) seatNote(game *view.Game, side engine.Side, toMove bool) (note string, urgent bool) {
	id := playerOf(game, side)
	player, _ := p.room.Player(id)
	switch {
	case game.Result != nil:
		return "", false
	case player.MicSetup != nil:
		return p.say("micSetup"), false
	case player.Hold != nil && game.Pause == nil:
		return p.say("held", "seconds", p.secondsLeft(player.Hold)), true
	case id != view.ComputerID && !player.Present:
		return p.say("away"), true
	case game.DrawOffer == side.String():
		return p.say("offersDraw"), true
	case game.PauseRequest == side.String():
		return p.say("asksPause"), true
	case *game.Timeouts.Of(side) > 0:
		return p.say("timeouts", "count", *game.Timeouts.Of(side)), true
	case !toMove:
		return "", false
	case id == view.ComputerID:
		return p.say("thinking"), false
	case side == engine.Bakri && game.Position.InHand() > 0:
		return p.say("toPlace"), false
	}
	return p.say("toMove"), false
}

// countUp runs up to the points just earned.
func (p *pen) countUp(points int) int {
	return int(float64(points) * p.progress(p.endedAt, leapTime, 1200*time.Millisecond))
}
