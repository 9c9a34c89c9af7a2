package show

import (
	"image"
	"math"
	"time"

	"github.com/mandlibox/mandlibox/internal/tv/art"
	"github.com/mandlibox/mandlibox/internal/tv/paint"
	"github.com/mandlibox/mandlibox/internal/tv/repaint"
	"github.com/mandlibox/mandlibox/internal/tv/typeset"
)

// overscan is the part of each edge that a TV may hide.
const overscan = 0.04

// pen collects the items of one frame.
type pen struct {
	*Show
	now    time.Time
	scale  float64 // pixels to a unit of the plan
	origin image.Point
	// opacity applies to all that is drawn, from 0 to 1.
	opacity float64
	items   []repaint.Item
	// still is how long everything drawn so far stays as it is.
	still time.Duration
}

func newPen(s *Show, now time.Time) *pen {
	return &pen{Show: s, now: now, opacity: 1, still: time.Hour, items: make([]repaint.Item, 0, 512)}
}

// fit centres w by h units on a screen, as large as its overscan allows.
func (p *pen) fit(size image.Point, w, h float64) {
	p.scale = min(float64(size.X)/w, float64(size.Y)/h) * (1 - 2*overscan)
	p.origin = size.Sub(image.Pt(int(w*p.scale), int(h*p.scale))).Div(2)
}

func (p *pen) draw(drawing repaint.Drawing, at paint.Point) { p.drawScaled(drawing, at, p.scale) }

func (p *pen) drawScaled(drawing repaint.Drawing, at paint.Point, pixelsPerUnit float64) {
	pixel := image.Pt(int(math.Round(at.X*p.scale)), int(math.Round(at.Y*p.scale))).Add(p.origin)
	p.items = append(p.items, repaint.Item{Drawing: drawing, Scale: pixelsPerUnit, At: pixel, Opacity: uint8(p.opacity * paint.Opaque)})
}

// faded runs draw with everything more transparent.
func (p *pen) faded(opacity float64, draw func()) {
	before := p.opacity
	p.opacity *= opacity
	draw()
	p.opacity = before
}

const panelRadius = 26

func (p *pen) panel(r rect, colour paint.Colour) {
	p.draw(box{w: r.w, h: r.h, colour: colour}, r.corner())
}

func (p *pen) figure(figure *paint.Figure, centre paint.Point, size float64) {
	p.drawScaled(picture{figure: figure}, centre, p.scale*size/art.Size)
}

func (p *pen) figureIn(figure *paint.Figure, r rect) { p.figure(figure, r.centre(), min(r.w, r.h)) }

const (
	left   = typeset.Left
	centre = typeset.Centre
	right  = typeset.Right
)

// text draws within r, wrapping, shrinking and at last cutting to stay there.
// It returns the width used.
func (p *pen) text(r rect, text string, size float64, align typeset.Align, colour paint.Colour) float64 {
	if text == "" {
		return 0
	}
	block := typeset.Block{Text: text, Width: r.w, Height: r.h, Size: size, Align: align}
	p.draw(label{p.fonts, block, colour}, r.corner())
	return p.fonts.Width(block)
}

// textWidth is what text would return.
func (p *pen) textWidth(r rect, text string, size float64) float64 {
	return p.fonts.Width(typeset.Block{Text: text, Width: r.w, Height: r.h, Size: size})
}
