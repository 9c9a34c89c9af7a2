package show

import (
	"strings"

	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/tv/paint"
	"github.com/mandlibox/mandlibox/internal/view"
)

// game lays out a game in progress, or one just ended.
func (p *pen) game(plan gamePlan) {
	game := p.room.Game
	p.seat(plan.bagh, game, engine.Bagh)
	p.clockPlace(plan.clock, game)
	p.seat(plan.bakri, game, engine.Bakri)
	p.headline(plan.headline, game)
	p.smallJoin(plan.join)
	p.aside(plan.people, false)
	p.feed(plan.feed)
	p.boardIn(plan.board).live(game)
}

// aside is the place of the queue and the points, which rarer things share or take.
func (p *pen) aside(r rect, inLobby bool) {
	r = p.tags(r)
	if p.room.Review != nil {
		p.smallReview(r, p.room.Review)
	} else {
		p.people(p.tellTrouble(r, inLobby))
	}
}

func playerOf(game *view.Game, side engine.Side) string {
	if side == engine.Bagh {
		return game.Bagh
	}
	return game.Bakri
}

// turn is the side that is shown as moving. It changes hands once the piece has
// landed, so that repainting both seats never holds up a piece in motion.
func (p *pen) turn(game *view.Game) engine.Side {
	if last := game.Last; last != nil && p.within(p.movedAt, travelTime(*last)) {
		return sideAt(game.Position, last.To())
	}
	return game.Position.Turn()
}

// headline says in one line what is going on, and in a smaller one why.
func (p *pen) headline(r rect, game *view.Game) {
	title, detail := p.turnWords(game)
	titleColour, detailColour := p.art.Chalk, p.art.Brass
	if game.Result != nil {
		p.panel(r, p.art.Brass)
		title, detail = p.resultWords(game)
		titleColour, detailColour = p.art.Ink, p.art.Ink
	}
	var figure *paint.Figure
	if game.Result == nil && game.Pause == nil {
		figure = p.figureOf(p.turn(game))
	}
	p.banner(r, figure, title, detail, titleColour, detailColour)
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

// drawWarning is how many moves before the no-capture draw its count appears.
const drawWarning = 30

func (p *pen) turnWords(game *view.Game) (title, detail string) {
	if game.Pause != nil {
		return p.say("paused"), p.say("pause." + string(game.Pause.Reason))
	}
	switch remaining := engine.QuietMoveLimit - game.QuietMoves; {
	case game.Passed:
		detail = p.say("passed")
	case game.LastByBox:
		detail = p.say("byBox")
	case game.Repetitions == engine.RepetitionLimit-1:
		detail = p.say("repeated")
	case remaining <= drawWarning:
		detail = p.say("quiet", "count", remaining)
	}
	return p.sayOf("screen.turn", p.name(playerOf(game, p.turn(game)))), detail
}

func (p *pen) resultWords(game *view.Game) (title, detail string) {
	title, loser := p.say("drawn"), ""
	if winner, err := engine.ParseSide(game.Result.Winner); err == nil {
		title, loser = p.sayOf("wins", p.name(playerOf(game, winner))), playerOf(game, winner.Other())
	}
	if game.Result.Struck {
		return title, p.say("struck")
	}
	return title, p.sayOf("reason."+string(game.Result.Reason), p.name(loser))
}

// tags names what is unusual about the room at the bottom of r, and returns the rest of r.
func (p *pen) tags(r rect) rect {
	var tags []string
	if !p.room.Home {
		tags = append(tags, p.say("room", "code", p.room.Code))
	}
	if p.room.Mode == view.Door {
		tags = append(tags, p.say("screen.door"))
	}
	if seconds := p.room.MoveSeconds; seconds == 0 {
		tags = append(tags, p.say("noClock"))
	} else if seconds != view.DefaultMoveSeconds {
		tags = append(tags, p.say("relaxed", "seconds", seconds))
	}
	if len(tags) == 0 {
		return r
	}
	const size = 30
	text, height := strings.Join(tags, " · "), 50.0
	if p.textWidth(rect{w: 10 * r.w, h: height}, text, size) > 1.2*r.w {
		height = 80
	}
	p.text(r.cutBottom(height), text, size, centre, p.art.Sky)
	return r
}
