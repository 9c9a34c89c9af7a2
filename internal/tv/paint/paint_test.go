package paint

import (
	"image"
	"math"
	"strings"
	"testing"
)

const white Colour = 0xffffffff

// ink is the area that a shape covers, and how many pixels it covers in part.
func ink(shape Shape) (area float64, partial int) {
	sprite := Figure{shape}.Sprite()
	var canvas Canvas
	canvas.Reset(sprite.Bounds, 0)
	canvas.Stamp(sprite, image.Point{}, Opaque)
	for _, pixel := range canvas.pixels {
		area += float64(pixel.alpha()) / Opaque
		if pixel != 0 && pixel != white {
			partial++
		}
	}
	return area, partial
}

func TestShapesCoverTheirAreaWithSoftEdges(t *testing.T) {
	corner := Path{}.Polyline(Pt(0.5, 0.5), Pt(100.5, 0.5), Pt(100.5, 100.5))
	for name, c := range map[string]struct {
		shape Shape
		area  float64
	}{
		"disc of many bands": {Fill(Path{}.Circle(Pt(-7, 3), 400), white), math.Pi * 400 * 400},
		"ring":               {Stroke(Path{}.Circle(Pt(0, 0), 50), white, 6), 2 * math.Pi * 50 * 6},
		"slanted line":       {Stroke(Path{}.Polyline(Pt(0, 0), Pt(60, 80)), white, 10), 1000 + math.Pi*25},
		"corner":             {Stroke(corner, white, 10), 2000 - 25 + 1.25*math.Pi*25},
		"dot":                {Stroke(Path{}.Polyline(Pt(1, 1), Pt(1, 1)), white, 40), math.Pi * 400},
		"rounded box":        {Fill(Path{}.Box(0, 0, 200, 100, 20), white), 20000 - (4-math.Pi)*400},
	} {
		if area, partial := ink(c.shape); math.Abs(area/c.area-1) > 0.01 || partial == 0 {
			t.Errorf("%s covers %.0f with %d soft pixels, want %.0f", name, area, partial, c.area)
		}
	}
}

func TestBlendingMatchesArithmetic(t *testing.T) {
	for alpha := range 256 {
		for value := range Colour(256) {
			under := Opaque<<24 | value<<16 | value<<8 | value
			got := white.scaled(uint8(alpha)).over(under)
			want := float64(alpha) + float64(value)*(1-float64(alpha)/Opaque)
			grey := got&0xffffff == got&0xff*0x010101
			if got.alpha() != Opaque || !grey || math.Abs(float64(got&0xff)-want) > 2 {
				t.Fatalf("white at %d over %08x is %08x, want %.0f", alpha, under, got, want)
			}
		}
	}
}

func TestParseSVG(t *testing.T) {
	figure, err := ParseSVG([]byte(`<svg><path fill="#ffffff" stroke="#102030" stroke-width="2" d="M0 0L10,0Q10 5 10 10C8 10 2 10 0 10Z"/></svg>`))
	if err != nil || len(figure) != 2 || figure[1].Colour != 0xff102030 {
		t.Fatalf("got %v, %v", figure, err)
	}
	if area, _ := ink(figure[0]); area != 100 {
		t.Errorf("the square covers %v", area)
	}
	for element, want := range map[string]string{
		`<circle r="1"/>`:             "<circle>",
		`<path d="M0 0l1 1"/>`:        "l1 1",
		`<path d="L1 1"/>`:            "not M",
		`<path d="M0"/>`:              "1 numbers",
		`<path fill="red" d="M0 0"/>`: "#rrggbb",
	} {
		if _, err := ParseSVG([]byte("<svg>" + element + "</svg>")); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gives %v, want a word about %s", element, err, want)
		}
	}
}
