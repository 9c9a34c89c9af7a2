package show

import (
	"image"
	"math"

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

// grid sets count cells in the middle of r, in whichever rows make them largest.
// A cell is shape times as tall as it is wide.
func grid(r rect, count int, shape, widest float64) []rect {
	var columns, rows int
	var width float64
	for down := 1; down <= count; down++ {
		across := (count + down - 1) / down
		if w := math.Floor(min(widest, (r.w+gap)/float64(across)-gap, ((r.h+gap)/float64(down)-gap)/shape)); w > width {
			columns, rows, width = across, down, w
		}
	}
	pitch := paint.Pt(min((r.w+gap)/float64(columns), width+4*gap), width*shape+gap)
	cells := make([]rect, count)
	for i := range cells {
		row, column := i/columns, i%columns
		inRow := min(columns, count-row*columns)
		at := r.centre().Add(paint.Pt(pitch.X*float64(2*column+1-inRow)/2, pitch.Y*float64(2*row+1-rows)/2))
		cells[i] = rect{at.X - width/2, at.Y - width*shape/2, width, width * shape}
	}
	return cells
}

// plan says where everything goes on screens of one shape.
type plan struct {
	w, h float64
	// strip is the height of a line of trouble.
	strip float64
	// one is for a picture alone, and many for one with small boards.
	one, many stagePlan
	lobby     lobbyPlan
}

// stagePlan has moment in the place of the headline, the board and the seats.
type stagePlan struct{ headline, board, bagh, clock, bakri, moment, small, join, people, feed rect }

// widenJoin makes room for a hotspot's two codes, where the people stand to the left of one.
func (s *stagePlan) widenJoin() {
	if more := 424 - s.join.w; more > 0 {
		s.join.x, s.join.w = s.join.x-more, s.join.w+more
		s.people.w -= more
		if s.feed.y < s.join.y+s.join.h && s.feed.x == s.people.x {
			s.feed.w -= more
		}
	}
}

type lobbyPlan struct{ join, greeting, people, feed rect }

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
		w: 1780, h: 1000, strip: 76,
		one: stagePlan{
			bagh:     rect{0, 0, 424, 294},
			clock:    rect{0, 304, 424, 196},
			bakri:    rect{0, 510, 424, 294},
			feed:     rect{0, 816, 424, 184},
			headline: rect{448, 0, 884, 106},
			board:    rect{448, 116, 884, 884},
			join:     rect{1356, 0, 424, 390},
			people:   rect{1356, 406, 424, 594},
			moment:   rect{0, 0, 1332, 1000},
		},
		many: stagePlan{
			headline: rect{0, 0, 764, 100},
			board:    rect{9, 104, 746, 746},
			bagh:     rect{0, 860, 320, 140},
			clock:    rect{326, 860, 112, 140},
			bakri:    rect{444, 860, 320, 140},
			moment:   rect{0, 0, 764, 1000},
			small:    rect{784, 0, 996, 656},
			people:   rect{784, 660, 700, 268},
			feed:     rect{784, 932, 700, 68},
			join:     rect{1500, 660, 280, 340},
		},
		lobby: lobbyPlan{
			join:     rect{0, 0, 860, 1000},
			greeting: rect{876, 0, 904, 400},
			people:   rect{876, 416, 904, 484},
			feed:     rect{876, 916, 904, 84},
		},
	}
}

func squarishPlan() plan {
	return plan{
		w: 1540, h: 1160, strip: 84,
		one: stagePlan{
			headline: rect{0, 0, 820, 106},
			clock:    rect{834, 0, 106, 106},
			board:    rect{0, 116, 940, 940},
			feed:     rect{0, 1072, 940, 88},
			bagh:     rect{964, 0, 576, 276},
			bakri:    rect{964, 288, 576, 276},
			join:     rect{964, 576, 576, 250},
			people:   rect{964, 838, 576, 322},
			moment:   rect{0, 0, 940, 1056},
		},
		many: stagePlan{
			headline: rect{0, 0, 800, 100},
			board:    rect{0, 106, 800, 800},
			bagh:     rect{0, 918, 332, 144},
			clock:    rect{340, 918, 120, 144},
			bakri:    rect{468, 918, 332, 144},
			moment:   rect{0, 0, 800, 1062},
			feed:     rect{0, 1076, 800, 84},
			small:    rect{820, 0, 720, 780},
			people:   rect{820, 784, 424, 376},
			join:     rect{1260, 784, 280, 376},
		},
		lobby: lobbyPlan{
			join:     rect{0, 0, 800, 1160},
			greeting: rect{824, 0, 716, 420},
			people:   rect{824, 436, 716, 624},
			feed:     rect{824, 1076, 716, 84},
		},
	}
}

func uprightPlan() plan {
	return plan{
		w: 1000, h: 1840, strip: 110,
		one: stagePlan{
			bagh:     rect{0, 0, 404, 276},
			clock:    rect{416, 0, 168, 276},
			bakri:    rect{596, 0, 404, 276},
			headline: rect{0, 288, 1000, 106},
			board:    rect{40, 404, 920, 920},
			feed:     rect{0, 1336, 1000, 88},
			join:     rect{0, 1436, 440, 404},
			people:   rect{456, 1436, 544, 404},
			moment:   rect{0, 0, 1000, 1324},
		},
		many: stagePlan{
			headline: rect{0, 0, 1000, 100},
			board:    rect{200, 104, 600, 600},
			bagh:     rect{0, 714, 420, 140},
			clock:    rect{430, 714, 140, 140},
			bakri:    rect{580, 714, 420, 140},
			moment:   rect{0, 0, 1000, 854},
			small:    rect{0, 868, 1000, 624},
			people:   rect{0, 1500, 704, 268},
			feed:     rect{0, 1772, 704, 68},
			join:     rect{720, 1500, 280, 340},
		},
		lobby: lobbyPlan{
			greeting: rect{0, 0, 1000, 380},
			join:     rect{0, 396, 1000, 900},
			people:   rect{0, 1312, 1000, 428},
			feed:     rect{0, 1756, 1000, 84},
		},
	}
}
