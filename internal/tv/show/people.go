package show

import (
	"slices"
	"strconv"
	"strings"

	"github.com/mandlibox/mandlibox/internal/tv/paint"
	"github.com/mandlibox/mandlibox/internal/view"
	"github.com/mandlibox/mandlibox/internal/view/scene"
)

const (
	lineHeight, headerHeight = 48, 40
	// A row of the standings is at most tallestRow, and this many times as wide as it is tall.
	tallestRow, rowShape = 84, 5.6
)

// people shows the line, everyone with their points, and the room's tags.
func (p *pen) people(r rect) {
	p.tags(&r)
	p.panel(r, p.art.Panel)
	p.pageDots(r.cutBottom(gap), p.scene.Standings.Page, p.art.Earth)
	r = r.inset(20, 0)
	r.cutTop(8)
	if len(p.scene.Line) > 0 {
		p.line(&r)
	}
	if standings := p.scene.Standings; standings.Gallery {
		p.gallery(r, standings)
	} else {
		p.standings(r, standings, min(headerHeight, max(32, r.h/6)))
	}
}

// gallery is everyone's face over their name, as large as they will go.
func (p *pen) gallery(r rect, standings scene.Standings) {
	p.text(r.cutTop(headerHeight+8), p.word(&standings.Title), 36, centre, p.art.Saffron)
	var people []scene.Who
	for _, row := range standings.Rows {
		people = append(people, row.Who)
	}
	p.faces(r, people, 260)
}

// tags takes the bottom of r, if the room has any.
func (p *pen) tags(r *rect) {
	var tags []string
	for _, tag := range p.scene.Tags {
		tags = append(tags, p.word(&tag))
	}
	if len(tags) == 0 {
		return
	}
	const size = 30
	text, height := strings.Join(tags, " · "), 38.0
	if p.textWidth(rect{w: 10 * r.w, h: height}, text, size) > 1.4*r.w {
		height = 66
	}
	p.text(r.cutBottom(height), text, size, centre, p.art.Sky)
}

// line takes the top of r for those who play next.
func (p *pen) line(r *rect) {
	row := r.cutTop(lineHeight)
	// A narrow panel gives the names a line of their own.
	narrow, share := r.w < 450 && r.h > 420, 0.3
	if narrow {
		share = 0.75
	}
	row.cutLeft(p.text(rect{row.x, row.y, share * row.w, row.h}, p.say("tv.next"), 33, left, p.art.Saffron) + 14)
	if p.scene.Behind > 0 {
		p.text(row.cutRight(64), "+"+strconv.Itoa(p.scene.Behind), 33, right, p.art.ChalkDim)
	}
	if narrow {
		row = r.cutTop(lineHeight)
	}
	for i, who := range p.scene.Line {
		place := rect{row.x, row.y, row.w / float64(len(p.scene.Line)-i), row.h}
		p.face(place.cutLeft(row.h).inset(3, 3), who)
		place.cutLeft(4)
		row.cutLeft(row.h + 22 + p.name(place.inset(2, 0), who, 35, p.art.Chalk))
	}
	r.cutTop(3)
	p.panel(r.cutTop(3), p.art.Earth)
	r.cutTop(2)
}

// standings sets the rows in as many columns as makes them largest.
func (p *pen) standings(r rect, standings scene.Standings, headHeight float64) {
	const gutter = 30
	header := r.cutTop(headHeight)
	shape := rowShape
	if standings.Totals {
		shape += totalWidth
	}
	if slices.ContainsFunc(standings.Rows, func(row scene.Row) bool { return row.Note != nil }) {
		shape += noteWidth
	}
	if slices.ContainsFunc(standings.Rows, func(row scene.Row) bool { return row.Place > 0 || row.Side != "" }) {
		shape++
	}
	var perColumn int
	var width, height float64
	for columns := 1; columns <= min(3, len(standings.Rows)); columns++ {
		rows, w := (len(standings.Rows)+columns-1)/columns, (r.w+gutter)/float64(columns)-gutter
		if h := min(tallestRow, r.h/float64(rows), w/shape); h > height {
			perColumn, width, height = rows, w, h
		}
	}
	title, pitch := p.word(&standings.Title), min(1.5*height, r.h/float64(max(1, perColumn)))
	for rows := range slices.Chunk(standings.Rows, max(1, perColumn)) {
		column := r.cutLeft(width)
		r.cutLeft(gutter)
		if header.h > 0 {
			heads := rect{column.x, header.y, column.w, header.h}
			if standings.Totals {
				p.text(heads.cutRight(totalWidth*height), p.say("tv.total"), 27, right, p.art.ChalkDim)
				p.text(heads.cutRight(2.2*height), p.say("tv.tonight"), 27, right, p.art.Brass)
			}
			p.text(heads, title, 33, left, p.art.Saffron)
		}
		title = ""
		for _, row := range rows {
			p.row(column.cutTop(pitch).inset(0, (pitch-height)/2), row, standings.Totals)
		}
	}
}

// totalWidth is that of the running total's column, and noteWidth that of a note, in row heights.
const totalWidth, noteWidth = 1.8, 2.8

// row is one person in the standings. All of it is sized by its height.
func (p *pen) row(r rect, row scene.Row, withTotal bool) {
	size, pending := 0.72*r.h, p.uncounted(row.Who.ID)
	figure := func(points int) string {
		if points <= pending {
			return ""
		}
		return strconv.Itoa(points - pending)
	}
	if withTotal {
		total := r.cutRight(totalWidth * r.h)
		p.text(total.cutRight(total.w-10), figure(row.Total), 0.8*size, right, p.art.ChalkDim)
	}
	if row.Points > 0 {
		p.text(r.cutRight(1.3*r.h).inset(2, 0), figure(row.Points), size, right, p.art.Brass)
	}
	if row.Note != nil {
		p.text(r.cutRight(noteWidth*r.h).inset(6, 0), p.word(row.Note), 0.7*size, right, p.art.Sky)
	}
	if row.Place > 0 {
		p.text(r.cutLeft(0.9*r.h), strconv.Itoa(row.Place), 0.8*size, centre, p.art.ChalkDim)
	} else if row.Side != "" {
		p.figureIn(p.figureNamed(row.Side), r.cutLeft(0.9*r.h).inset(2, 2))
	}
	p.face(r.cutLeft(r.h).inset(0.06*r.h, 0.06*r.h), row.Who)
	r.cutLeft(0.16 * r.h)
	p.name(r, row.Who, size, p.art.Chalk)
}

// name sets someone's name on one line, marked if they are speaking or away, and returns the width used.
func (p *pen) name(r rect, who scene.Who, size float64, colour paint.Colour) float64 {
	mark := 0.0
	if who.Speaking || who.Away {
		mark = size
	}
	r.w -= mark
	ranked := p.rank(&r, who, size)
	opacity := 1.0
	if who.Away {
		opacity = 0.7
	}
	// Names are cut rather than shrunk far, so that neighbours look alike.
	used := p.text(r, p.fonts.Shorten(p.word(&who.Name), 1.3*r.w/size), size, left, colour.Faded(opacity))
	at, scale := paint.Pt(r.x+used+0.6*mark, r.centre().Y), p.scale*size/42
	if who.Speaking {
		p.drawScaled(loudspeaker{colour}, at, scale)
	} else if who.Away {
		p.drawScaled(moon{colour.Faded(opacity)}, at, scale)
	}
	return ranked + used + mark
}

// uncounted is the part of a player's newest points that is still counting up.
func (p *pen) uncounted(id string) int {
	if game := p.scene.Game; game != nil {
		for _, side := range view.Sides() {
			if seat := game.Seats.Of(side); seat.Who.ID == id && seat.Earned > 0 {
				return seat.Earned - p.countUp(seat.Earned)
			}
		}
	}
	return 0
}

// rank takes the left of a name's place for someone's rank, if they have one, and returns the width used.
func (p *pen) rank(name *rect, who scene.Who, size float64) float64 {
	if who.Rank == 0 {
		return 0
	}
	r := name.cutLeft(size)
	p.figure(&p.art.Rank, r.centre(), size)
	r.y += 0.08 * size // A star's middle is below that of its square.
	p.text(r, strconv.Itoa(who.Rank), 0.58*size, centre, p.art.Ink)
	return size
}
