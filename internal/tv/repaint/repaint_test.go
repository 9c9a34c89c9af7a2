package repaint

import (
	"errors"
	"image"
	"testing"

	"github.com/mandlibox/mandlibox/internal/tv/paint"
)

type dot float64

func (d dot) Figure() paint.Figure {
	return paint.Figure{paint.Fill(paint.Path{}.Circle(paint.Point{}, float64(d)), 0xffffffff)}
}

type meter struct {
	pixels int
	err    error
}

func (m *meter) Put(canvas *paint.Canvas) error {
	m.pixels += canvas.Rect.Dx() * canvas.Rect.Dy()
	return m.err
}

func dotAt(radius dot, x, y int) Frame {
	return Frame{Size: image.Pt(100, 100), Items: []Item{{radius, 1, image.Pt(x, y), paint.Opaque}}}
}

func TestOnlyChangesArePainted(t *testing.T) {
	var painter Painter
	dimmed := dotAt(4.5, 0, 0)
	dimmed.Dim = 9
	for _, step := range []struct {
		what   string
		frame  Frame
		fail   error
		pixels int
	}{
		{"the first frame", dotAt(4.5, 20, 20), nil, 10000},
		{"the same again", dotAt(4.5, 20, 20), nil, 0},
		{"a short move", dotAt(4.5, 22, 20), nil, 120},
		{"a long move", dotAt(4.5, 80, 80), nil, 200},
		{"a move partly off the screen", dotAt(4.5, 0, 0), nil, 125},
		{"dimming, which fails", dimmed, errors.New("unplugged"), 10000},
		{"the frame after a failure", dimmed, nil, 10000},
	} {
		surface := meter{err: step.fail}
		if err := painter.Paint(step.frame, &surface); !errors.Is(err, step.fail) || surface.pixels != step.pixels {
			t.Errorf("%s painted %d pixels (%v), want %d", step.what, surface.pixels, err, step.pixels)
		}
	}
}

func TestUnusedSpritesAreLetGo(t *testing.T) {
	var painter Painter
	for i := range 300 {
		if err := painter.Paint(dotAt(100+dot(i)/100, 0, 0), &meter{}); err != nil {
			t.Fatal(err)
		}
	}
	held := 0
	for _, sprite := range painter.sprites {
		held += sprite.bytes
	}
	if len(painter.sprites) == 300 || held > spareBytes*11/10 {
		t.Errorf("%d sprites hold %d bytes", len(painter.sprites), held)
	}

	painter.DropSpares()
	var surface meter
	if err := painter.Paint(dotAt(100+dot(299)/100, 0, 0), &surface); err != nil || surface.pixels > 0 || len(painter.sprites) != len(painter.shown) {
		t.Errorf("with the spares dropped, %d sprites are left and the same frame paints %d pixels (%v)", len(painter.sprites), surface.pixels, err)
	}
}
