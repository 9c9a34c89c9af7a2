package show

import (
	"image"

	"github.com/mandlibox/mandlibox/internal/tv/paint"
)

// rect is a place in a plan's units, of which about a thousand span the
// shorter side of any screen.
type rect struct{ x, y, w, h float64 }

func (r rect) corner() paint.Point { return paint.Pt(r.x, r.y) }
func (r rect) centre() paint.Point { return paint.Pt(r.x+r.w/2, r.y+r.h/2) }

func (r rect) inset(dx, dy float64) rect { return rect{r.x + dx, r.y + dy, r.w - 2*dx, r.h - 2*dy} }

// square is the largest square in the middle of r.
func (r rect) square() rect {
	side := min(r.w, r.h)
	return r.inset((r.w-side)/2, (r.h-side)/2)
}

// cutTop removes a strip from the top of r and returns it. The others do
// likewise on their sides.
func (r *rect) cutTop(h float64) rect {
	r.y, r.h = r.y+h, r.h-h
	return rect{r.x, r.y - h, r.w, h}
}

func (r *rect) cutBottom(h float64) rect {
	r.h -= h
	return rect{r.x, r.y + r.h, r.w, h}
}

func (r *rect) cutLeft(w float64) rect {
	r.x, r.w = r.x+w, r.w-w
	return rect{r.x - w, r.y, w, r.h}
}

func (r *rect) cutRight(w float64) rect {
	r.w -= w
	return rect{r.x + r.w, r.y, w, r.h}
}

// gap separates neighbouring panels.
const gap = 16

// plan says where everything goes on screens of one shape.
type plan struct {
	w, h  float64
	game  gamePlan
	lobby lobbyPlan
}

type gamePlan struct{ headline, board, bagh, clock, bakri, join, people, feed rect }

type lobbyPlan struct{ join, moment, people, feed rect }

func planFor(size image.Point) plan {
	switch shape := float64(size.X) / float64(size.Y); {
	case shape >= 1.5:
		return widePlan()
	case shape >= 0.9:
		return squarishPlan()
	}
	return uprightPlan()
}

func widePlan() plan {
	return plan{
		w: 1780, h: 1000,
		game: gamePlan{
			bagh:     rect{0, 0, 424, 294},
			clock:    rect{0, 304, 424, 196},
			bakri:    rect{0, 510, 424, 294},
			feed:     rect{0, 816, 424, 184},
			headline: rect{448, 0, 884, 106},
			board:    rect{448, 116, 884, 884},
			join:     rect{1356, 0, 424, 390},
			people:   rect{1356, 406, 424, 594},
		},
		lobby: lobbyPlan{
			join:   rect{0, 0, 860, 1000},
			moment: rect{876, 0, 904, 400},
			people: rect{876, 416, 904, 484},
			feed:   rect{876, 916, 904, 84},
		},
	}
}

func squarishPlan() plan {
	return plan{
		w: 1540, h: 1160,
		game: gamePlan{
			headline: rect{0, 0, 820, 106},
			clock:    rect{834, 0, 106, 106},
			board:    rect{0, 116, 940, 940},
			feed:     rect{0, 1072, 940, 88},
			bagh:     rect{964, 0, 576, 276},
			bakri:    rect{964, 288, 576, 276},
			join:     rect{964, 576, 576, 250},
			people:   rect{964, 838, 576, 322},
		},
		lobby: lobbyPlan{
			join:   rect{0, 0, 800, 1160},
			moment: rect{824, 0, 716, 420},
			people: rect{824, 436, 716, 624},
			feed:   rect{824, 1076, 716, 84},
		},
	}
}

func uprightPlan() plan {
	return plan{
		w: 1000, h: 1840,
		game: gamePlan{
			bagh:     rect{0, 0, 404, 276},
			clock:    rect{416, 0, 168, 276},
			bakri:    rect{596, 0, 404, 276},
			headline: rect{0, 288, 1000, 106},
			board:    rect{40, 404, 920, 920},
			feed:     rect{0, 1336, 1000, 88},
			join:     rect{0, 1436, 440, 404},
			people:   rect{456, 1436, 544, 404},
		},
		lobby: lobbyPlan{
			moment: rect{0, 0, 1000, 380},
			join:   rect{0, 396, 1000, 900},
			people: rect{0, 1312, 1000, 428},
			feed:   rect{0, 1756, 1000, 84},
		},
	}
}
