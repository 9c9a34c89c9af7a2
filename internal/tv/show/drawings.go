package show

import (
	"math"

	"github.com/mandlibox/mandlibox/internal/tv/paint"
	"github.com/mandlibox/mandlibox/internal/tv/typeset"
)

// The small drawings. Each is a comparable value: see repaint.Drawing.

// box is a rounded rectangle from the origin: filled, or outlined if it has an edge.
type box struct {
	w, h, edge float64
	colour     paint.Colour
}

func (b box) Figure() paint.Figure {
	return paint.Figure{paint.Stroke(paint.Path{}.Box(0, 0, b.w, b.h, panelRadius), b.colour, b.edge)}
}

type label struct {
	fonts  *typeset.Typesetter
	block  typeset.Block
	colour paint.Colour
}

func (l label) Figure() paint.Figure {
	return paint.Figure{paint.Fill(l.fonts.Path(l.block), l.colour)}
}

type picture struct {
	figure *paint.Figure
	angle  float64
}

func (p picture) Figure() paint.Figure { return p.figure.Place(paint.Point{}, 1, p.angle) }

type disc struct {
	radius float64
	colour paint.Colour
}

func (d disc) Figure() paint.Figure {
	return paint.Figure{paint.Fill(paint.Path{}.Circle(paint.Point{}, d.radius), d.colour)}
}

// ring is part of a circle, clockwise from the top.
type ring struct {
	radius, width, part float64
	colour              paint.Colour
}

func (r ring) Figure() paint.Figure {
	path := paint.Path{}.Arc(paint.Point{}, r.radius, -math.Pi/2, 2*math.Pi*r.part)
	return paint.Figure{paint.Stroke(path, r.colour, r.width)}
}

// line runs from the origin.
type line struct {
	to     paint.Point
	width  float64
	colour paint.Colour
}

func (l line) Figure() paint.Figure {
	return paint.Figure{paint.Stroke(paint.Path{}.Polyline(paint.Point{}, l.to), l.colour, l.width)}
}

type cross struct {
	reach  float64
	colour paint.Colour
}

func (c cross) Figure() paint.Figure {
	r := c.reach
	path := paint.Path{}.Polyline(paint.Pt(-r, -r), paint.Pt(r, r)).Polyline(paint.Pt(r, -r), paint.Pt(-r, r))
	return paint.Figure{paint.Stroke(path, c.colour, r*0.6)}
}

// arrow has its tip at the origin, in the board's units.
type arrow struct {
	tail         paint.Point
	colour, edge paint.Colour
}

func (a arrow) Figure() paint.Figure {
	length := a.tail.Len()
	path := paint.Path{}.Polyline(
		paint.Pt(0, 0), paint.Pt(6, 3.6), paint.Pt(6, 1.2), paint.Pt(length, 1.2),
		paint.Pt(length, -1.2), paint.Pt(6, -1.2), paint.Pt(6, -3.6), paint.Pt(0, 0))
	return paint.Figure{paint.Fill(path, a.colour), paint.Stroke(path, a.edge, 0.5)}.Place(paint.Point{}, 1, a.tail.Angle())
}

// loudspeaker marks who is speaking. It is about 36 units across.
type loudspeaker struct{ colour paint.Colour }

func (l loudspeaker) Figure() paint.Figure {
	body := paint.Path{}.Polyline(
		paint.Pt(-17, -6), paint.Pt(-10, -6), paint.Pt(0, -15), paint.Pt(0, 15), paint.Pt(-10, 6), paint.Pt(-17, 6))
	waves := paint.Path{}.Arc(paint.Point{}, 9, -0.8, 1.6).Arc(paint.Point{}, 17, -0.8, 1.6)
	return paint.Figure{paint.Fill(body, l.colour), paint.Stroke(waves, l.colour, 3.5)}
}

// petal is a piece of confetti.
type petal struct {
	angle  float64
	colour paint.Colour
}

func (p petal) Figure() paint.Figure {
	path := paint.Path{}.Move(paint.Pt(-2, 0)).Quad(paint.Pt(0, -2), paint.Pt(2, 0)).Quad(paint.Pt(0, 2), paint.Pt(-2, 0))
	return paint.Figure{paint.Fill(path, p.colour)}.Place(paint.Point{}, 1, p.angle)
}

// moon marks someone who is away.
type moon struct{ colour paint.Colour }

func (m moon) Figure() paint.Figure {
	path := paint.Path{}.Arc(paint.Point{}, 11, 0, 1.5*math.Pi).Quad(paint.Pt(-4, 4), paint.Pt(11, 0))
	return paint.Figure{paint.Fill(path, m.colour)}
}
