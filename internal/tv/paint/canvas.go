package paint

import (
	"image"
	"iter"
	"slices"
	"sort"
)

// Canvas holds the pixels of one part of a picture.
type Canvas struct {
	Rect   image.Rectangle
	pixels []Colour
}

// bandPixels keeps a band within a Pi's second-level cache.
const bandPixels = 32 << 10

// Bands cuts a rectangle into strips, top to bottom, each small enough to paint quickly.
func Bands(r image.Rectangle) iter.Seq[image.Rectangle] {
	return func(yield func(image.Rectangle) bool) {
		if r.Empty() {
			return
		}
		height := max(1, bandPixels/r.Dx())
		for y := r.Min.Y; y < r.Max.Y; y += height {
			if !yield(image.Rect(r.Min.X, y, r.Max.X, min(y+height, r.Max.Y))) {
				return
			}
		}
	}
}

// Reset makes the canvas cover r, in one colour.
func (c *Canvas) Reset(r image.Rectangle, colour Colour) {
	size := r.Dx() * r.Dy()
	c.Rect, c.pixels = r, slices.Grow(c.pixels[:0], size)[:size]
	flood(c.pixels, colour)
}

// Row returns the pixels at height y, from Rect.Min.X on.
func (c *Canvas) Row(y int) []Colour {
	w := c.Rect.Dx()
	return c.pixels[(y-c.Rect.Min.Y)*w:][:w]
}

// Stamp draws the sprite with its origin at the given pixel.
func (c *Canvas) Stamp(s *Sprite, at image.Point, opacity uint8) {
	placed := s.Bounds.Add(at)
	clip := placed.Intersect(c.Rect)
	shift := placed.Min.X - c.Rect.Min.X
	for y := clip.Min.Y; y < clip.Max.Y; y++ {
		row, runs := c.Row(y), s.rows[y-placed.Min.Y]
		if shift < 0 {
			runs = runs[sort.Search(len(runs), func(i int) bool { return int(runs[i].end)+shift > 0 }):]
		}
		for _, r := range runs {
			start, end := max(int(r.start)+shift, 0), min(int(r.end)+shift, len(row))
			if start >= len(row) {
				break
			}
			if colour := r.colour.scaled(opacity); end == start+1 {
				row[start] = colour.over(row[start]) // most runs are one pixel of a soft edge
			} else {
				cover(row[start:end], colour)
			}
		}
	}
}

// Darken lays black of the given opacity over the whole canvas.
func (c *Canvas) Darken(opacity uint8) {
	if opacity > 0 {
		cover(c.pixels, Colour(opacity)<<24)
	}
}

// CopyTo copies the canvas to its place in a picture that contains it.
func (c *Canvas) CopyTo(picture *image.RGBA) {
	for y := c.Rect.Min.Y; y < c.Rect.Max.Y; y++ {
		out := picture.Pix[picture.PixOffset(c.Rect.Min.X, y):]
		for x, colour := range c.Row(y) {
			out[4*x], out[4*x+1], out[4*x+2], out[4*x+3] = uint8(colour>>16), uint8(colour>>8), uint8(colour), colour.alpha()
		}
	}
}

func cover(pixels []Colour, colour Colour) {
	if colour.alpha() == Opaque {
		flood(pixels, colour)
		return
	}
	for i, under := range pixels {
		pixels[i] = colour.over(under)
	}
}

// flood fills by doubling, which lets copy move many pixels at a time.
func flood(pixels []Colour, colour Colour) {
	done := min(len(pixels), 16)
	for i := range done {
		pixels[i] = colour
	}
	for done < len(pixels) {
		done += copy(pixels[done:], pixels[:done])
	}
}
