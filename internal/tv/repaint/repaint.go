// Package repaint paints only what changed. A frame is a list of comparable
// items, so the difference between two lists is the part of the screen to paint.
package repaint

import (
	"image"
	"maps"
	"slices"

	"github.com/mandlibox/mandlibox/internal/tv/paint"
)

// Drawing is a comparable value that stands for a figure: equal values must
// give equal figures, since they share one sprite.
type Drawing interface {
	Figure() paint.Figure
}

// Item is a drawing on the screen.
type Item struct {
	Drawing Drawing
	// Scale is the pixels to a unit of the drawing, and At the pixel of its origin.
	Scale   float64
	At      image.Point
	Opacity uint8
}

// Frame is a whole picture.
type Frame struct {
	Size       image.Point
	Background paint.Colour
	// Dim is the opacity of a black veil over everything.
	Dim uint8
	// Items are from back to front. A change of their order alone is not repainted.
	Items []Item
}

// Surface is where painted pixels go. It must not keep the canvas.
type Surface interface {
	Put(*paint.Canvas) error
}

// spareBytes bounds the sprites that are kept while not on the screen.
const spareBytes = 2 << 20

// Painter paints one frame after another on a surface. Its zero value is ready.
type Painter struct {
	last    Frame // without its items
	shown   []stamp
	sprites map[spriteKey]*cachedSprite
	frames  int
	canvas  paint.Canvas
}

// stamp is an item with its drawing rendered, which makes it quick to compare.
type stamp struct {
	sprite  *paint.Sprite
	at      image.Point
	opacity uint8
}

type spriteKey struct {
	drawing Drawing
	scale   float64
}

type cachedSprite struct {
	*paint.Sprite
	bytes     int
	lastFrame int
}

// Forget makes the next frame a full repaint, for a surface that has lost its picture.
func (p *Painter) Forget() { p.last = Frame{} }

// DropSpares lets go of the sprites that are not on the screen.
func (p *Painter) DropSpares() { p.evict(0) }

// Paint brings the surface from the previous frame to this one.
func (p *Painter) Paint(frame Frame, surface Surface) error {
	p.frames++
	known := len(p.sprites)
	shown := make([]stamp, len(frame.Items))
	for i, item := range frame.Items {
		shown[i] = stamp{p.sprite(item), item.At, item.Opacity}
	}
	if len(p.sprites) > known {
		p.evict(spareBytes)
	}
	dirty := p.damage(frame, shown)
	p.last, p.shown = Frame{Size: frame.Size, Background: frame.Background, Dim: frame.Dim}, shown

	for _, rect := range dirty {
		for band := range paint.Bands(rect) {
			p.canvas.Reset(band, frame.Background)
			for _, s := range shown {
				p.canvas.Stamp(s.sprite, s.at, s.opacity)
			}
			p.canvas.Darken(frame.Dim)
			if err := surface.Put(&p.canvas); err != nil {
				p.Forget()
				return err
			}
		}
	}
	return nil
}

func (p *Painter) damage(frame Frame, shown []stamp) []image.Rectangle {
	screen := image.Rectangle{Max: frame.Size}
	if frame.Size != p.last.Size || frame.Background != p.last.Background || frame.Dim != p.last.Dim {
		return []image.Rectangle{screen}
	}
	var dirty []image.Rectangle
	addMissing := func(stamps, from []stamp) {
		for i, s := range stamps {
			// Most keep their place in the list, which spares the search.
			if kept := i < len(from) && from[i] == s; !kept && !slices.Contains(from, s) {
				dirty = merge(dirty, s.sprite.Bounds.Add(s.at).Intersect(screen))
			}
		}
	}
	addMissing(shown, p.shown)
	addMissing(p.shown, shown)
	return dirty
}

// merge adds r to rects, joining it with any that are cheaper to paint together.
func merge(rects []image.Rectangle, r image.Rectangle) []image.Rectangle {
	if r.Empty() {
		return rects
	}
	for {
		i := slices.IndexFunc(rects, func(other image.Rectangle) bool {
			return cost(r.Union(other)) <= cost(r)+cost(other)
		})
		if i < 0 {
			return append(rects, r)
		}
		r = r.Union(rects[i])
		rects = slices.Delete(rects, i, i+1)
	}
}

// cost is that of painting r, in pixels. Each row is a system call, worth about a hundred.
func cost(r image.Rectangle) int { return (r.Dx() + 100) * r.Dy() }

func (p *Painter) sprite(item Item) *paint.Sprite {
	key := spriteKey{item.Drawing, item.Scale}
	cached := p.sprites[key]
	if cached == nil {
		sprite := item.Drawing.Figure().Place(paint.Point{}, item.Scale, 0).Sprite()
		cached = &cachedSprite{Sprite: sprite, bytes: sprite.Bytes()}
		if p.sprites == nil {
			p.sprites = map[spriteKey]*cachedSprite{}
		}
		p.sprites[key] = cached
	}
	cached.lastFrame = p.frames
	return cached.Sprite
}

// evict drops the sprites that have gone unused the longest, until the spare ones fit in limit.
func (p *Painter) evict(limit int) {
	newestFirst := slices.SortedFunc(maps.Keys(p.sprites), func(a, b spriteKey) int {
		return p.sprites[b].lastFrame - p.sprites[a].lastFrame
	})
	spare := 0
	for _, key := range newestFirst {
		if cached := p.sprites[key]; cached.lastFrame != p.frames {
			const overhead = 200 // of an entry, so that empty sprites count too
			if spare += cached.bytes + overhead; spare > limit {
				delete(p.sprites, key)
			}
		}
	}
}

// Picture is a Surface in memory.
type Picture struct{ *image.RGBA }

// NewPicture returns a blank picture.
func NewPicture(size image.Point) Picture {
	return Picture{image.NewRGBA(image.Rectangle{Max: size})}
}

// Put implements Surface.
func (p Picture) Put(canvas *paint.Canvas) error {
	canvas.CopyTo(p.RGBA)
	return nil
}
