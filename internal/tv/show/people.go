package show

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/view"
)

const (
	rowHeight   = 48
	columnWidth = 400
	// pageEvery is how long each page of a long table stays.
	pageEvery = 8 * time.Second
)

// people shows the queue, and everyone with their points.
func (p *pen) people(r rect) {
	if r.h < 2*rowHeight {
		return // trouble has taken the place
	}
	p.panel(r, p.art.Panel)
	r = r.inset(22, 10)
	if len(p.room.Players) == 0 {
		if p.site.URL == "" {
			p.ornament(r)
		} else {
			p.welcome(r)
		}
		return
	}
	if len(p.room.Queue) > 0 {
		p.queue(&r)
	}
	if r.h >= 2*rowHeight {
		p.table(r)
	}
}

// queue takes the top of r for as many of the waiting as fit.
func (p *pen) queue(r *rect) {
	const size = 37
	row := r.cutTop(rowHeight + 4)
	row.cutLeft(p.text(row, p.say("next"), 33, left, p.art.Saffron) + 14)
	if r.w < 1.2*columnWidth && r.h > 6*rowHeight {
		row = r.cutTop(rowHeight) // a narrow panel gives the names a line of their own
	}
	var names []string
	text := ""
	for i, id := range p.room.Queue {
		names = append(names, p.short(p.name(id)))
		longer := strings.Join(names, ", ")
		if others := len(p.room.Queue) - i - 1; others > 0 {
			longer = p.say("screen.andOthers", "name", longer, "count", others)
		}
		if i > 0 && p.textWidth(rect{w: 10 * row.w, h: row.h}, longer, size) > row.w {
			break
		}
		text = longer
	}
	p.text(row, text, size, left, p.art.Chalk)
	r.cutTop(4)
	p.panel(r.cutTop(3), p.art.Earth)
}

// table lists everyone by their points, a page at a time if need be.
func (p *pen) table(r rect) {
	players := slices.SortedStableFunc(slices.Values(p.room.Players), func(a, b view.Player) int {
		return cmp.Or(b.EveningPoints-a.EveningPoints, b.Points-a.Points)
	})
	twoFigures := slices.ContainsFunc(players, func(player view.Player) bool { return player.Points != player.EveningPoints })

	const headerHeight = 42
	rows := int((r.h - headerHeight) / rowHeight)
	columns := min(max(1, int(r.w/columnWidth)), (len(players)+rows-1)/rows)
	title := p.say("points")
	if pages := (len(players) + rows*columns - 1) / (rows * columns); pages > 1 {
		page := p.page(players, rows*columns) % pages
		players = players[page*rows*columns:]
		title += " " + strconv.Itoa(page+1) + "/" + strconv.Itoa(pages)
	}

	// A short table is set larger, as far as its names have the width.
	height := float64(rowHeight)
	if columns == 1 && (!twoFigures || r.w > 1.5*columnWidth) && len(p.room.Players) < rows {
		height = min(1.5*rowHeight, max(rowHeight, r.w/6.5), (r.h-headerHeight)/float64(len(players)))
	}
	const gutter = 36
	width := (r.w+gutter)/float64(columns) - gutter
	for chunk := range slices.Chunk(players[:min(len(players), rows*columns)], rows) {
		column := r.cutLeft(width)
		r.cutLeft(gutter)
		header := column.cutTop(headerHeight)
		if twoFigures {
			p.text(header.cutRight(totalWidth*height), p.say("total"), 27, right, p.art.ChalkDim)
			p.text(header.cutRight(2*height), p.say("tonight"), 27, right, p.art.Brass)
		}
		p.text(header, title, 33, left, p.art.Saffron)
		title = ""
		for _, player := range chunk {
			p.standing(column.cutTop(height), player, twoFigures)
		}
	}
}

// page turns by itself, but for a result, which shows whoever now holds the
// board, and a resting screen, which keeps to the first.
func (p *pen) page(players []view.Player, perPage int) int {
	if p.within(p.endedAt, pageEvery) {
		return max(0, slices.IndexFunc(players, func(player view.Player) bool { return player.ID == p.room.Holder })) / perPage
	}
	if !p.within(p.activeAt, restAfter) {
		return 0
	}
	return p.periods(p.startedAt, pageEvery)
}

// totalWidth is that of the running total's column, in row heights.
const totalWidth = 1.8

// standing is one row of the table. All of it is sized by the row's height.
func (p *pen) standing(r rect, player view.Player, twoFigures bool) {
	size, pending := 0.76*r.h, p.uncounted(player.ID)
	p.panel(rect{r.x, r.y, r.w, 2}, p.art.Earth.Faded(0.45))
	if twoFigures {
		total := r.cutRight(totalWidth * r.h)
		p.text(total.cutRight(total.w-12), strconv.Itoa(player.Points-pending), 0.8*size, right, p.art.ChalkDim)
	}
	p.text(r.cutRight(1.4*r.h), strconv.Itoa(player.EveningPoints-pending), size, right, p.art.Brass)

	speaking, crowned := slices.Contains(p.speaking, player.ID), player.ID == p.room.Holder && p.room.Streak > 0
	name, colour := r, p.art.Chalk
	if !player.Present {
		colour = p.art.ChalkDim.Faded(0.75)
	}
	if speaking || crowned || !player.Present {
		name.cutRight(r.h)
	}
	// Names are cut rather than shrunk far, so that the rows look alike.
	r.cutLeft(p.text(name, p.fonts.Shorten(player.Name, 1.15*name.w/size), size, left, colour))
	switch icon := r.cutLeft(r.h).centre(); {
	case speaking:
		p.draw(loudspeaker{p.art.Leaf}, icon)
	case crowned:
		p.figure(&p.art.Crown, icon, size)
	case !player.Present:
		p.draw(moon{colour}, icon)
	}
}

// uncounted is the part of a player's newest points that is still counting up.
func (p *pen) uncounted(id string) int {
	game := p.room.Game
	if game == nil || game.Result == nil {
		return 0
	}
	for _, side := range []engine.Side{engine.Bagh, engine.Bakri} {
		if earned := *game.Result.Points.Of(side); playerOf(game, side) == id {
			return earned - p.countUp(earned)
		}
	}
	return 0
}
