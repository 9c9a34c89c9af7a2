package qr_test

import (
	"fmt"
	"image"
	"image/draw"
	"regexp"
	"slices"
	"testing"

	"github.com/mandlibox/mandlibox/internal/plumbing/qr"
	"github.com/mandlibox/mandlibox/internal/tv/screentest"
)

const link = "http://192.0.2.5:8080/r/K7MX"

func TestTheTerminalsCodeScans(t *testing.T) {
	picture, err := qr.Terminal(link, false)
	if err != nil {
		t.Fatal(err)
	}
	if got := screentest.ScanTerminal(picture); !slices.Equal(got, []string{link}) {
		t.Error(got)
	}
}

func TestTheSVGsCodeScans(t *testing.T) {
	picture, err := qr.SVG(link)
	if err != nil {
		t.Fatal(err)
	}
	const scale = 4
	page := image.NewGray(image.Rect(0, 0, 50*scale, 50*scale))
	draw.Draw(page, page.Rect, image.White, image.Point{}, draw.Src)
	for _, run := range regexp.MustCompile(`M\d+ \d+h\d+v1H`).FindAllString(string(picture), -1) {
		var x, y, width int
		if _, err := fmt.Sscanf(run, "M%d %dh%dv", &x, &y, &width); err != nil {
			t.Fatal(err)
		}
		draw.Draw(page, image.Rect(x*scale, y*scale, (x+width)*scale, (y+1)*scale), image.Black, image.Point{}, draw.Src)
	}
	if got := screentest.Scan(page); !slices.Equal(got, []string{link}) {
		t.Error(got)
	}
}
