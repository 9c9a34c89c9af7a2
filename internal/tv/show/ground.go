package show

import (
	"math"

	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/tv/art"
	"github.com/mandlibox/mandlibox/internal/tv/paint"
)

// The board has units of its own, and the same measures as the pages' board.
const (
	boardUnits  = 100
	boardBorder = 4.5
	spacing     = (boardUnits - 2*boardBorder) / engine.Width
)

func spot(point engine.Point) paint.Point {
	column, row := float64(point.Column()), float64(engine.Width-1-point.Row())
	return paint.Pt(boardBorder+(column+0.5)*spacing, boardBorder+(row+0.5)*spacing)
}

// ground is the empty board: red earth, chalk lines and a rangoli border.
type ground struct{ art *art.Art }

func (g ground) Figure() paint.Figure {
	const inner = boardUnits - 2*boardBorder
	earth := paint.Path{}.Box(boardBorder, boardBorder, inner, inner, 3)
	figure := paint.Figure{
		paint.Fill(paint.Path{}.Box(0, 0, boardUnits, boardUnits, 4), g.art.EarthDark),
		paint.Fill(paint.Path{}.Box(0, 0, boardUnits, boardUnits, 4), g.art.Night.Faded(0.22)),
		paint.Fill(earth, g.art.Earth),
		paint.Stroke(earth, g.art.Chalk.Faded(0.75), 0.3),
	}
	for side, corner := range []paint.Point{{}, {X: boardUnits}, {X: boardUnits, Y: boardUnits}, {Y: boardUnits}} {
		figure = append(figure, g.border().Place(corner, 1, float64(side)*math.Pi/2)...)
		figure = append(figure, g.art.Rangoli.Place(corner.Towards(paint.Pt(50, 50), 0.086), 0.072, 0)...)
	}

	var lines, crossings paint.Path
	for point := range engine.Point(engine.Points) {
		crossings = crossings.Circle(spot(point), 1.15)
		for neighbour := range point.Neighbours().All() {
			if neighbour > point {
				lines = lines.Polyline(spot(point), spot(neighbour))
			}
		}
	}
	return append(figure,
		paint.Stroke(lines, g.art.Chalk.Faded(0.12), 1.5), // chalk dust
		paint.Stroke(lines, g.art.Chalk.Faded(0.88), 0.6),
		paint.Fill(crossings, g.art.Chalk))
}

// border is the top side's scallops, seeds and beads.
func (g ground) border() paint.Figure {
	const scallops, pitch, first = 17, 5, 10
	var petals, seeds, beads paint.Path
	for i := range scallops {
		x := float64(first + i*pitch)
		petals = petals.Arc(paint.Pt(x, 4.2), pitch/2.0, math.Pi, math.Pi)
		seeds = seeds.Circle(paint.Pt(x, 3.3), 0.65)
		if i > 0 {
			beads = beads.Circle(paint.Pt(x-pitch/2.0, 1.5), 0.3)
		}
	}
	return paint.Figure{
		paint.Stroke(petals, g.art.Chalk.Faded(0.8), 0.35),
		paint.Fill(seeds, g.art.Saffron),
		paint.Fill(beads, g.art.Chalk),
	}
}
