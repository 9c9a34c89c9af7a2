// Package splash is the picture that a TV shows while the card image starts.
package splash

import (
	"errors"
	"image"
	"os"

	"github.com/mandlibox/mandlibox/internal/tv/art"
	"github.com/mandlibox/mandlibox/internal/tv/fb"
	"github.com/mandlibox/mandlibox/internal/tv/paint"
)

// Show paints it once on a framebuffer such as /dev/fb0. It has no words, since the language is not yet known.
func Show(path string) error {
	screen, err := fb.Open(fb.Host{Root: os.DirFS("/")}, path)
	if errors.Is(err, fb.ErrUnplugged) {
		return nil
	} else if err != nil {
		return err
	}
	return errors.Join(draw(screen.Format().Size, screen.Put), screen.Close())
}

func draw(size image.Point, put func(*paint.Canvas) error) error {
	figures, err := art.Load()
	if err != nil {
		return err
	}
	side := float64(min(size.X/4, size.Y/2))
	var crest paint.Figure
	for i, figure := range []paint.Figure{figures.Tiger, figures.Rangoli, figures.Goat} {
		centre := paint.Pt(float64(size.X)/2+float64(i-1)*side, float64(size.Y)/2)
		crest = append(crest, figure.Place(centre, 0.9*side/art.Size, 0)...)
	}
	sprite := crest.Sprite()
	var canvas paint.Canvas
	for band := range paint.Bands(image.Rectangle{Max: size}) {
		canvas.Reset(band, figures.Floor)
		canvas.Stamp(sprite, image.Point{}, paint.Opaque)
		if err := put(&canvas); err != nil {
			return err
		}
	}
	return nil
}
