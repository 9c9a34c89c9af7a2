package show

import (
	"math"
	"strconv"
	"time"

	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/tv/art"
	"github.com/mandlibox/mandlibox/internal/tv/paint"
	"github.com/mandlibox/mandlibox/internal/tv/repaint"
	"github.com/mandlibox/mandlibox/internal/tv/typeset"
	"github.com/mandlibox/mandlibox/internal/view/scene"
)

const (
	pieceSize = spacing * 0.82

	stepTime   = 300 * time.Millisecond
	leapTime   = 500 * time.Millisecond
	vanishTime = 450 * time.Millisecond
	ringTime   = 600 * time.Millisecond
	partyTime  = 4 * time.Second
)

func travelTime(move engine.Move) time.Duration {
	if move.Kind() == engine.KindJump {
		return leapTime
	}
	return stepTime
}

// board draws in the board's units, within a square of the plan.
type board struct {
	*pen
	square rect
}

func (p *pen) boardIn(r rect) board {
	b := board{p, r.square()}
	b.put(ground{p.art}, paint.Point{}, 1)
	return b
}

func (b board) place(at paint.Point) paint.Point {
	return b.square.corner().Add(at.Mul(b.square.w / boardUnits))
}

func (b board) put(drawing repaint.Drawing, at paint.Point, zoom float64) {
	b.drawScaled(drawing, b.place(at), b.scale*b.square.w/boardUnits*zoom)
}

func (p *pen) figureOf(side engine.Side) *paint.Figure {
	if side == engine.Bagh {
		return &p.art.Tiger
	}
	return &p.art.Goat
}

func (p *pen) figureNamed(side string) *paint.Figure {
	if side == engine.Bagh.String() {
		return &p.art.Tiger
	}
	return &p.art.Goat
}

func (b board) piece(side engine.Side, at paint.Point, zoom, angle float64) {
	b.put(picture{b.figureOf(side), angle}, at, zoom*pieceSize/art.Size)
}

func sideAt(position engine.Position, point engine.Point) engine.Side {
	if position.Tigers().Has(point) {
		return engine.Bagh
	}
	return engine.Bakri
}

// diagram draws a position at rest.
func (b board) diagram(position engine.Position, zoom float64) {
	for point := range (position.Tigers() | position.Goats()).All() {
		b.piece(sideAt(position, point), spot(point), zoom, 0)
	}
}

// live draws the game as it stands, with whatever is still in motion.
func (b board) live(game scene.Board) {
	position, last := game.Position, game.Last
	if last != nil {
		b.lastMove(*last)
	}
	for point := range (position.Tigers() | position.Goats()).All() {
		if last == nil || point != last.To() {
			b.standing(game, point)
		}
	}
	if last != nil {
		b.arriving(game, *last)
	}
	for point := range position.Trapped().All() {
		closed := 1.0
		if !b.beforeMove.Board().Position.Trapped().Has(point) {
			closed = coarse(b.progress(b.movedAt, stepTime, ringTime), 12)
		}
		if closed > 0 {
			b.trap(point, closed)
		}
	}
	if game.Won != nil {
		b.confetti()
	}
}

// trap draws that part of the ring round a tiger with no move.
func (b board) trap(point engine.Point, closed float64) {
	b.put(ring{8.2, 1.9, closed, b.art.Ink}, spot(point), 1)
	b.put(ring{8.2, 0.9, closed, b.art.Chalk}, spot(point), 1)
}

func (b board) lastMove(move engine.Move) {
	from, to := spot(move.From()), spot(move.To())
	if move.Kind() != engine.KindPlace {
		b.put(line{to.Sub(from), 2.2, b.art.Brass.Faded(0.6)}, from, 1)
		b.put(disc{2.3, b.art.Earth}, from, 1)
		b.put(ring{2.3, 0.9, 1, b.art.Brass}, from, 1)
	}
	b.put(disc{8.4, b.art.Brass.Faded(0.42)}, to, 1)
	if over, ok := move.Captured(); ok {
		b.put(cross{2.4, b.art.Ink}, spot(over), 1)
	}
}

// standing draws a piece on its point, where the winners dance.
func (b board) standing(game scene.Board, point engine.Point) {
	side, at, angle := sideAt(game.Position, point), spot(point), 0.0
	if game.Won != nil && *game.Won == side {
		const sways = 5
		sway := coarse(math.Sin(b.progress(b.endedAt, leapTime, partyTime)*sways*2*math.Pi), 2)
		at.Y -= 1.5 * math.Abs(sway)
		angle = 0.16 * sway
	}
	b.piece(side, at, 1, angle)
}

// arriving draws the piece that moved last: a goat drops in, a step slides,
// and a tiger leaps over the goat, which then goes.
func (b board) arriving(game scene.Board, move engine.Move) {
	if over, ok := move.Captured(); ok {
		if gone := b.progress(b.movedAt, leapTime/2, vanishTime); gone < 1 {
			b.faded(1-gone, func() { b.piece(engine.Bakri, spot(over), 1-0.5*coarse(gone, 4), coarse(gone, 4)) })
		}
	}
	t := b.progress(b.movedAt, 0, travelTime(move))
	side, at := sideAt(game.Position, move.To()), spot(move.From()).Towards(spot(move.To()), ease(t))
	switch {
	case t == 1:
		b.standing(game, move.To())
	case move.Kind() == engine.KindPlace:
		at.Y -= 4 * (1 - ease(t))
		b.faded(min(1, 0.3+2*t), func() { b.piece(side, at, 1.4-0.4*coarse(t, 4), 0) })
	case move.Kind() == engine.KindJump:
		at.Y -= 4 * hump(t)
		b.piece(side, at, 1+0.45*coarse(hump(t), 4), 0)
	default:
		b.piece(side, at, 1, 0)
	}
}

// confetti showers the board with petals after a win.
func (b board) confetti() {
	t := b.progress(b.endedAt, leapTime, partyTime)
	colours := []paint.Colour{b.art.Brass, b.art.Saffron, b.art.Rose, b.art.Chalk, b.art.Leaf}
	const petals = 45
	for i := range petals {
		// Multiples of irrational numbers scatter evenly, with no randomness to remember.
		_, across := math.Modf(float64(i) * math.Phi)
		_, late := math.Modf(float64(i) * math.Sqrt2)
		if fallen := 2*t - late; fallen > 0 && fallen < 1 {
			at := paint.Pt(6+88*across+3*math.Sin(9*fallen+float64(i)), 3+94*fallen)
			b.put(petal{float64((i+int(fallen*14))%6) * math.Pi / 6, colours[i%len(colours)]}, at, 1)
		}
	}
}

// pointAt draws a move as an arrow, and returns where its tip is. A placement
// is pointed at from the side.
func (b board) pointAt(move engine.Move, colour paint.Colour) paint.Point {
	to, tail := spot(move.To()), paint.Pt(7.5, -9.5)
	if move.Kind() != engine.KindPlace {
		tail = spot(move.From()).Sub(to)
		tail = tail.Mul(1 - 5/tail.Len())
	}
	b.put(arrow{tail, colour, b.art.Ink}, to, 1)
	return to
}

// advice draws the spectators' arrows or a team's, and then their labels, each narrower than the way to the next point.
func (b board) advice(arrows []scene.Arrow) {
	for _, advised := range arrows {
		if !advised.Played {
			b.pointAt(advised.Move, b.art.Sky)
		}
	}
	for _, advised := range arrows {
		if advised.Votes > 0 {
			advised.Name = b.say("tv.votes", "count", advised.Votes)
		}
		if advised.Name == "" {
			continue
		}
		const size, height, padding = 26, 38, 10
		widest, others := 0.96*spacing*b.square.w/boardUnits-2*padding, ""
		if advised.Others > 0 {
			others = " +" + strconv.Itoa(advised.Others)
		}
		room := widest - b.textWidth(rect{w: widest, h: height}, others, size)
		text := typeset.Isolate(b.fonts.Shorten(advised.Name, 1.15*room/size)) + others
		width := b.textWidth(rect{w: widest, h: height}, text, size)
		at := b.place(spot(advised.Move.To()).Add(paint.Pt(0, 3.6)))
		b.panel(rect{at.X - width/2 - padding, at.Y, width + 2*padding, height}, b.art.Sky)
		b.text(rect{at.X - widest/2, at.Y, widest, height}, text, size, centre, b.art.Ink)
	}
}
