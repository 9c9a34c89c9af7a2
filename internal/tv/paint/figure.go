package paint

import (
	"image"
	"math"

	"golang.org/x/image/vector"
)

// Shape is a path in one colour: filled, or drawn with a round pen if it has a Width.
type Shape struct {
	Path   Path
	Colour Colour
	Width  float64
}

// Fill returns the filled path.
func Fill(path Path, colour Colour) Shape { return Shape{Path: path, Colour: colour} }

// Stroke returns the path as drawn by a round pen.
func Stroke(path Path, colour Colour, width float64) Shape { return Shape{path, colour, width} }

// Figure is shapes from back to front.
type Figure []Shape

// Place returns the figure scaled and turned about the origin, then moved to at.
func (f Figure) Place(at Point, scale, angle float64) Figure {
	axis := Pt(scale, 0).Turn(angle)
	placed := make(Figure, len(f))
	for i, shape := range f {
		path := shape.Path.Map(func(p Point) Point {
			return Pt(at.X+p.X*axis.X-p.Y*axis.Y, at.Y+p.X*axis.Y+p.Y*axis.X)
		})
		placed[i] = Shape{path, shape.Colour, shape.Width * scale}
	}
	return placed
}

// Sprite renders the figure at one pixel a unit. It works a band at a time,
// so that a board on a 4K screen needs no buffer of its own size.
func (f Figure) Sprite() *Sprite {
	sprite := &Sprite{}
	areas := make([]area, len(f))
	for i, shape := range f {
		areas[i] = areaOf(shape)
		sprite.Bounds = sprite.Bounds.Union(areas[i].bounds)
	}
	var (
		canvas Canvas
		filler filler
	)
	for band := range Bands(sprite.Bounds) {
		canvas.Reset(band, 0)
		for _, area := range areas {
			filler.fill(&canvas, area)
		}
		sprite.appendRows(&canvas)
	}
	return sprite
}

// area is a shape reduced to polygons.
type area struct {
	polygons [][]Point
	bounds   image.Rectangle
	colour   Colour
}

func areaOf(shape Shape) area {
	a := area{polygons: shape.Path.flatten(), colour: shape.Colour}
	if len(a.polygons) == 0 {
		return a
	}
	low, high := Pt(math.Inf(1), math.Inf(1)), Pt(math.Inf(-1), math.Inf(-1))
	for i := range a.polygons {
		if shape.Width > 0 {
			a.polygons[i] = outline(a.polygons[i], shape.Width/2)
		}
		for _, p := range a.polygons[i] {
			low, high = Pt(min(low.X, p.X), min(low.Y, p.Y)), Pt(max(high.X, p.X), max(high.Y, p.Y))
		}
	}
	a.bounds = image.Rect(int(math.Floor(low.X)), int(math.Floor(low.Y)), int(math.Ceil(high.X)), int(math.Ceil(high.Y)))
	return a
}

// filler holds the buffers that filling reuses.
type filler struct {
	rasterizer vector.Rasterizer
	coverage   []uint8
}

func (f *filler) fill(canvas *Canvas, a area) {
	clip := a.bounds.Intersect(canvas.Rect)
	if clip.Empty() {
		return
	}
	w, h := clip.Dx(), clip.Dy()
	f.rasterizer.Reset(w, h)
	origin := Pt(float64(clip.Min.X), float64(clip.Min.Y))
	for _, polygon := range a.polygons {
		from := polygon[len(polygon)-1]
		for _, to := range polygon {
			f.edge(from.Sub(origin), to.Sub(origin), float64(h))
			from = to
		}
	}
	f.coverage = append(f.coverage[:0], make([]uint8, w*h)...)
	mask := &image.Alpha{Pix: f.coverage, Stride: w, Rect: f.rasterizer.Bounds()}
	f.rasterizer.Draw(mask, mask.Rect, image.Opaque, image.Point{})

	for y := range h {
		row := canvas.Row(clip.Min.Y + y)[clip.Min.X-canvas.Rect.Min.X:]
		for x, covered := range f.coverage[y*w : (y+1)*w] {
			// The rasterizer's rounding leaves traces along a row, which would
			// break up the sprite's runs.
			const trace = 3
			if covered >= Opaque-trace {
				row[x] = a.colour.over(row[x])
			} else if covered > trace {
				row[x] = a.colour.scaled(covered).over(row[x])
			}
		}
	}
}

// edge adds the part of an edge that lies between the heights 0 and h. The
// rasterizer sums edges one by one, so they need not join up.
func (f *filler) edge(from, to Point, h float64) {
	top, bottom := min(max(from.Y, 0), h), min(max(to.Y, 0), h)
	if top == bottom {
		return
	}
	slope := (to.X - from.X) / (to.Y - from.Y)
	f.rasterizer.MoveTo(float32(from.X+(top-from.Y)*slope), float32(top))
	f.rasterizer.LineTo(float32(from.X+(bottom-from.Y)*slope), float32(bottom))
}
