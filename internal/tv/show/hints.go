package show

import (
	"math"

	"github.com/mandlibox/mandlibox/internal/tv/paint"
	"github.com/mandlibox/mandlibox/internal/view/scene"
)

// hints is the strip that says what the remote's keys do.
func (p *pen) hints(r rect, hints []scene.Hint) {
	const size, keyWidth, apart = 44, 66, 10
	p.panel(r, p.art.Chalk)
	r = r.inset(gap, 3)
	for i, hint := range hints {
		place := r.cutLeft(r.w / float64(len(hints)-i))
		words, keys := p.word(&hint.Words), keyWidth*float64(len(hint.Keys))+apart
		width := p.textWidth(rect{w: place.w - keys, h: place.h}, words, size)
		place.cutLeft((place.w - keys - width) / 2)
		for _, key := range hint.Keys {
			p.key(place.cutLeft(keyWidth).square().inset(3, 3), key)
		}
		place.cutLeft(apart)
		p.text(place, words, size, left, p.art.Ink)
	}
}

func (p *pen) key(r rect, key scene.Key) {
	p.draw(disc{r.w / 2, p.art.EarthDark}, r.centre())
	if key == scene.KeyOK {
		p.text(r, "OK", 30, centre, p.art.Chalk)
		return
	}
	p.draw(keySign{key, p.art.Chalk}, r.centre())
}

// keySign is what is printed on a key. It is about 36 units across.
type keySign struct {
	key    scene.Key
	colour paint.Colour
}

func (k keySign) Figure() paint.Figure {
	if k.key == scene.KeyBack {
		head := paint.Path{}.Polyline(paint.Pt(-18, -7), paint.Pt(-5, -17), paint.Pt(-5, 3))
		tail := paint.Path{}.Move(paint.Pt(-6, -7)).Quad(paint.Pt(14, -9), paint.Pt(14, 3)).Quad(paint.Pt(14, 14), paint.Pt(-6, 13))
		return paint.Figure{paint.Fill(head, k.colour), paint.Stroke(tail, k.colour, 5)}
	}
	quarters := map[scene.Key]float64{scene.KeyDown: 1, scene.KeyLeft: 2, scene.KeyUp: 3}[k.key]
	triangle := paint.Path{}.Polyline(paint.Pt(17, 0), paint.Pt(-10, 15), paint.Pt(-10, -15))
	return paint.Figure{paint.Fill(triangle, k.colour)}.Place(paint.Point{}, 1, quarters*math.Pi/2)
}
