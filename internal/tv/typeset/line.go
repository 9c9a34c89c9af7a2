package typeset

import (
	"slices"
	"strings"
	"unicode"

	"github.com/go-text/typesetting/di"
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/image/math/fixed"

	"github.com/mandlibox/mandlibox/internal/tv/paint"
)

const (
	// em is the size at which all text is shaped; outlines scale from there.
	em = 256
	// isolate, Unicode's "pop directional isolate", parts texts that are each given their own direction.
	isolate = '\u2069'
	// maxMarks is the most marks that one letter of a living script carries.
	maxMarks = 4
	// A glyph that reaches further from the baseline or past the line's end, in
	// ems, is part of a heap of marks and is left out.
	ceiling, floor, overhang = 1.15, -0.6, 0.2
)

// clean drops what could disturb the text around it or cannot be shown:
// controls, direction overrides, heaps of marks, and emoji with no font.
// Letters with no font stay, as boxes, so that a name does not vanish.
func (t *Typesetter) clean(text string) string {
	marks := 0
	cleaned := strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			r = ' '
		case r == isolate:
		case unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Variation_Selector):
			return -1
		case unicode.In(r, unicode.So, unicode.Sk) && t.fonts.find(r) == nil:
			return -1
		case unicode.In(r, unicode.M, unicode.Cf) && !isFlagTag(r):
			if marks++; marks > maxMarks {
				return -1
			}
			return r
		}
		marks = 0
		return r
	}, text)
	if strings.Trim(cleaned, " \u200d") == "" && strings.TrimSpace(text) != "" {
		return "\ufffd"
	}
	return strings.TrimSpace(cleaned)
}

// isFlagTag is true for the hidden letters that spell flags such as England's.
func isFlagTag(r rune) bool { return r >= 0xe0020 && r <= 0xe007f }

// shape returns the runs of one line from left to right.
func (t *Typesetter) shape(line string) []shaping.Output {
	var runs []shaping.Output
	for part := range strings.SplitSeq(line, string(isolate)) {
		runs = append(runs, t.shapePart([]rune(part))...)
	}
	return runs
}

func (t *Typesetter) shapePart(text []rune) []shaping.Output {
	if len(text) == 0 {
		return nil
	}
	whole := shaping.Input{Text: text, RunEnd: len(text), Direction: di.DirectionLTR, Size: fixed.I(em)}
	var runs []shaping.Output
	rightToLeftFrom := 0
	for _, input := range t.segmenter.Split(whole, &t.fonts) {
		run := t.shaper.Shape(input)
		if run.Face != t.fonts.embedded {
			narrowSpaces(&run, text)
		}
		if run.Direction.Progression() == di.TowardTopLeft {
			runs = slices.Insert(runs, rightToLeftFrom, run)
		} else {
			runs = append(runs, run)
			rightToLeftFrom = len(runs)
		}
	}
	return runs
}

// narrowSpaces mends the emoji font's space, which is as wide as a picture.
func narrowSpaces(run *shaping.Output, text []rune) {
	for i, glyph := range run.Glyphs {
		if text[glyph.TextIndex()] == ' ' {
			run.Glyphs[i].Advance = min(glyph.Advance, fixed.I(em/4))
		}
	}
	run.RecomputeAdvance()
}

func ems(length fixed.Int26_6) float64 { return float64(length) / 64 / em }

// width measures a line in ems.
func (t *Typesetter) width(line string) float64 {
	return t.widths.get(line, func() (total float64) {
		for _, run := range t.shape(line) {
			total += ems(run.Advance)
		}
		return total
	})
}

// trace adds the outlines of a line whose baseline starts at pen.
func (t *Typesetter) trace(path paint.Path, line string, pen paint.Point, size float64) paint.Path {
	end := pen.X + (t.width(line)+overhang)*size
	for _, run := range t.shape(line) {
		for _, glyph := range run.Glyphs {
			top, right := glyph.YOffset+glyph.YBearing, glyph.XOffset+glyph.XBearing+glyph.Width
			strays := ems(top) > ceiling || ems(top+glyph.Height) < floor || glyph.Advance == 0 && pen.X+ems(right)*size > end
			if outline, ok := run.Face.GlyphDataOutline(glyph.GlyphID); ok && !strays {
				origin := pen.Add(paint.Pt(ems(glyph.XOffset), -ems(glyph.YOffset)).Mul(size))
				path = traceGlyph(path, outline, origin, size/float64(run.Face.Upem()))
			}
			pen.X += ems(glyph.Advance) * size
		}
	}
	return path
}

func traceGlyph(path paint.Path, outline font.GlyphOutline, origin paint.Point, scale float64) paint.Path {
	for _, segment := range outline.Segments {
		arg := func(i int) paint.Point {
			return origin.Add(paint.Pt(float64(segment.Args[i].X), -float64(segment.Args[i].Y)).Mul(scale))
		}
		switch segment.Op {
		case opentype.SegmentOpMoveTo:
			path = path.Move(arg(0))
		case opentype.SegmentOpLineTo:
			path = path.Line(arg(0))
		case opentype.SegmentOpQuadTo:
			path = path.Quad(arg(0), arg(1))
		case opentype.SegmentOpCubeTo:
			path = path.Cubic(arg(0), arg(1), arg(2))
		}
	}
	return path
}
