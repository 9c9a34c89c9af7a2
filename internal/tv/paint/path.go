// Package paint turns vector figures into anti-aliased sprites, and stamps
// sprites onto a canvas.
package paint

import "math"

// Point is a place in a figure. Y grows downward.
type Point struct{ X, Y float64 }

// Pt is shorthand for a Point.
func Pt(x, y float64) Point { return Point{x, y} }

// Add returns p+q.
func (p Point) Add(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// Sub returns p-q.
func (p Point) Sub(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// Mul returns p scaled by k.
func (p Point) Mul(k float64) Point { return Point{p.X * k, p.Y * k} }

// Len is the distance from the origin.
func (p Point) Len() float64 { return math.Hypot(p.X, p.Y) }

// Angle is the direction from the origin, in radians clockwise from the right.
func (p Point) Angle() float64 { return math.Atan2(p.Y, p.X) }

// Towards returns the point that is the fraction t of the way to q.
func (p Point) Towards(q Point, t float64) Point { return p.Add(q.Sub(p).Mul(t)) }

// Turn rotates p about the origin.
func (p Point) Turn(angle float64) Point {
	sin, cos := math.Sincos(angle)
	return Point{p.X*cos - p.Y*sin, p.X*sin + p.Y*cos}
}

// Path is a series of lines and curves. Filling closes each part by itself.
type Path []segment

type segment struct {
	kind         segmentKind
	pull1, pull2 Point // a curve's control points
	end          Point
}

type segmentKind uint8

const (
	moveSegment segmentKind = iota
	lineSegment
	curveSegment
)

// Move starts a new part at to.
func (p Path) Move(to Point) Path { return append(p, segment{kind: moveSegment, end: to}) }

// Line continues in a straight line.
func (p Path) Line(to Point) Path { return append(p, segment{kind: lineSegment, end: to}) }

// Cubic continues along a cubic Bézier curve.
func (p Path) Cubic(pull1, pull2, to Point) Path {
	return append(p, segment{curveSegment, pull1, pull2, to})
}

// Quad continues along a quadratic Bézier curve.
func (p Path) Quad(pull, to Point) Path {
	from := p[len(p)-1].end
	return p.Cubic(from.Towards(pull, 2.0/3), to.Towards(pull, 2.0/3), to)
}

// Polyline starts a new part through the points.
func (p Path) Polyline(points ...Point) Path {
	p = p.Move(points[0])
	for _, point := range points[1:] {
		p = p.Line(point)
	}
	return p
}

// Arc starts a new part along a circle, from the angle start through sweep.
func (p Path) Arc(centre Point, radius, start, sweep float64) Path {
	return p.Move(centre.Add(Pt(radius, 0).Turn(start))).arcOn(centre, radius, start, sweep)
}

func (p Path) arcOn(centre Point, radius, start, sweep float64) Path {
	pieces := math.Ceil(math.Abs(sweep) / (math.Pi / 2))
	step := sweep / pieces
	pull := radius * 4 / 3 * math.Tan(step/4)
	for i := range int(pieces) {
		from := start + float64(i)*step
		p = p.Cubic(
			centre.Add(Pt(radius, pull).Turn(from)),
			centre.Add(Pt(radius, -pull).Turn(from+step)),
			centre.Add(Pt(radius, 0).Turn(from+step)))
	}
	return p
}

// Circle adds a circle.
func (p Path) Circle(centre Point, radius float64) Path { return p.Arc(centre, radius, 0, 2*math.Pi) }

// Box adds a rectangle with rounded corners.
func (p Path) Box(x, y, w, h, radius float64) Path {
	r := min(radius, w/2, h/2)
	p = p.Move(Pt(x, y+r))
	for i, centre := range []Point{{x + r, y + r}, {x + w - r, y + r}, {x + w - r, y + h - r}, {x + r, y + h - r}} {
		start := math.Pi + float64(i)*math.Pi/2
		p = p.Line(centre.Add(Pt(r, 0).Turn(start))).arcOn(centre, r, start, math.Pi/2)
	}
	return p.Line(Pt(x, y+r))
}

// Map returns the path with an affine function applied to every point.
func (p Path) Map(f func(Point) Point) Path {
	mapped := make(Path, len(p))
	for i, s := range p {
		mapped[i] = segment{s.kind, f(s.pull1), f(s.pull2), f(s.end)}
	}
	return mapped
}

// tolerance is how far, in pixels, a straight piece may stray from its curve.
const tolerance = 0.08

// flatten returns each part as a polyline.
func (p Path) flatten() [][]Point {
	var parts [][]Point
	for _, s := range p {
		if s.kind == moveSegment {
			parts = append(parts, []Point{s.end})
			continue
		}
		part := parts[len(parts)-1]
		if from := part[len(part)-1]; s.kind == curveSegment {
			// Wang's formula for the number of pieces.
			bend := max(from.Add(s.pull2).Sub(s.pull1.Mul(2)).Len(), s.pull1.Add(s.end).Sub(s.pull2.Mul(2)).Len())
			pieces := math.Ceil(math.Sqrt(0.75 * bend / tolerance))
			for i := 1.0; i < pieces; i++ {
				t := i / pieces
				a, b, c := from.Towards(s.pull1, t), s.pull1.Towards(s.pull2, t), s.pull2.Towards(s.end, t)
				part = append(part, a.Towards(b, t).Towards(b.Towards(c, t), t))
			}
		}
		parts[len(parts)-1] = append(part, s.end)
	}
	return parts
}

// Squares returns a unit square for each true cell of the rows, as in a QR code.
func Squares(rows [][]bool) Path {
	var path Path
	for y, row := range rows {
		for x, filled := range row {
			if filled {
				left, top := float64(x), float64(y)
				path = path.Polyline(Pt(left, top), Pt(left+1, top), Pt(left+1, top+1), Pt(left, top+1))
			}
		}
	}
	return path
}
