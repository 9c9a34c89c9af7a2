// Package typeset shapes text in any script and fits it into a box.
package typeset

import (
	"fmt"
	"sort"
	"strings"
	"sync"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/shaping"
	"github.com/rivo/uniseg"

	"github.com/mandlibox/mandlibox/internal/assets"
	"github.com/mandlibox/mandlibox/internal/tv/paint"
)

const (
	// leading leaves room for Devanagari's vowel signs above and below.
	leading = 1.25
	// baseline is how far below the middle of a line its letters stand, in ems.
	baseline = 0.3
	// Text that is too long shrinks, in steps, to this part of its size before it is cut.
	smallest, shrinkStep = 0.55, 0.94
	ellipsis             = "…"
)

// Align is where lines stand in their box.
type Align float64

// The alignments.
const (
	Left   Align = 0
	Centre Align = 0.5
	Right  Align = 1
)

// Block is text and the box that it must stay in. It is centred from top to bottom.
type Block struct {
	Text          string
	Width, Height float64
	Size          float64
	Align         Align
}

// Typesetter sets text. It is not safe for concurrent use.
type Typesetter struct {
	fonts     fonts
	segmenter shaping.Segmenter
	shaper    shaping.HarfbuzzShaper
	widths    memo[string, float64]
	fits      memo[Block, fit]
	shorts    memo[Block, string]
}

// New returns a typesetter that falls back on the fonts under fontDirs.
func New(fontDirs []string) (*Typesetter, error) {
	face, err := font.ParseTTF(strings.NewReader(assets.Font()))
	if err != nil {
		return nil, fmt.Errorf("the embedded font: %w", err)
	}
	emoji := sync.OnceValue(func() *font.Face {
		parsed, _ := font.ParseTTF(strings.NewReader(assets.EmojiFont())) // Embedded, and read by a test.
		return parsed
	})
	return &Typesetter{fonts: fonts{embedded: face, emoji: emoji, dirs: fontDirs}}, nil
}

// Path returns the block's outlines, with the box's top left corner at the origin.
func (t *Typesetter) Path(b Block) paint.Path {
	fitted := t.fit(b)
	y := b.Height/2 - float64(len(fitted.lines)-1)*fitted.size*leading/2 + fitted.size*baseline
	var path paint.Path
	for _, line := range fitted.lines {
		x := (b.Width - t.width(line)*fitted.size) * float64(b.Align)
		path = t.trace(path, line, paint.Pt(x, y), fitted.size)
		y += fitted.size * leading
	}
	return path
}

// Width is that of the block's longest line.
func (t *Typesetter) Width(b Block) float64 { return t.fit(b).width }

// Whole reports whether all of the block's text fits.
func (t *Typesetter) Whole(b Block) bool { return !t.fit(b).cut }

// Isolate marks a name so that, if it runs from right to left, it keeps its place in a sentence.
func Isolate(name string) string { return string(isolate) + name + string(isolate) }

// Shorten cuts text to a width in ems, so that a long name leaves room for the
// rest of its sentence.
func (t *Typesetter) Shorten(text string, width float64) string {
	return t.shorts.get(Block{Text: text, Width: width}, func() string { return t.shorten(t.clean(text), width) })
}

type fit struct {
	lines       []string
	size, width float64
	cut         bool
}

func (t *Typesetter) fit(b Block) fit {
	return t.fits.get(b, func() fit {
		text := t.clean(b.Text)
		for size := min(b.Size, b.Height/leading); ; size *= shrinkStep {
			fitted := t.wrap(text, b, size)
			if !fitted.cut || size*shrinkStep < b.Size*smallest {
				return fitted
			}
		}
	})
}

func (t *Typesetter) wrap(text string, b Block, size float64) fit {
	fitted := fit{size: size}
	maxLines, width := max(1, int(b.Height/(size*leading))), b.Width/size
	for word := range strings.FieldsSeq(text) {
		last := len(fitted.lines) - 1
		if last >= 0 && (len(fitted.lines) == maxLines || t.width(fitted.lines[last]+" "+word) <= width) {
			fitted.lines[last] += " " + word
		} else {
			fitted.lines = append(fitted.lines, word)
		}
	}
	for i, line := range fitted.lines {
		fitted.lines[i] = t.shorten(line, width)
		fitted.cut = fitted.cut || fitted.lines[i] != line
		fitted.width = max(fitted.width, t.width(fitted.lines[i])*size)
	}
	return fitted
}

func (t *Typesetter) shorten(line string, width float64) string {
	if t.width(line) <= width {
		return line
	}
	var starts []int
	for letters := uniseg.NewGraphemes(line); letters.Next(); {
		start, _ := letters.Positions()
		starts = append(starts, start)
	}
	cutAt := func(i int) string { return strings.TrimSpace(line[:starts[i]]) + ellipsis }
	tooLong := sort.Search(len(starts), func(i int) bool { return t.width(cutAt(i)) > width })
	if tooLong == 0 {
		return ""
	}
	return cutAt(tooLong - 1)
}

// memo remembers results, and starts afresh when it is full.
type memo[K comparable, V any] map[K]V

func (m *memo[K, V]) get(key K, compute func() V) V {
	const limit = 2048
	value, ok := (*m)[key]
	if !ok {
		value = compute()
		if *m == nil || len(*m) >= limit {
			*m = memo[K, V]{}
		}
		(*m)[key] = value
	}
	return value
}
