// Package qr draws QR codes for pages and terminals.
package qr

import (
	"fmt"
	"strings"

	"github.com/skip2/go-qrcode"
)

// Modules returns the code's rows, true where dark, with the quiet zone that scanners need.
func Modules(text string) ([][]bool, error) {
	code, err := qrcode.New(text, qrcode.Medium)
	if err != nil {
		return nil, fmt.Errorf("making a QR code: %w", err)
	}
	return code.Bitmap(), nil
}

// SVG draws the code dark on white.
func SVG(text string) ([]byte, error) {
	rows, err := Modules(text)
	if err != nil {
		return nil, err
	}
	svg := fmt.Appendf(nil, `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %[1]d %[1]d" shape-rendering="crispEdges">`+
		`<path fill="#fff" d="M0 0h%[1]dv%[1]dH0z"/><path d="`, len(rows))
	for y, row := range rows {
		for x := 0; x < len(row); x++ {
			start := x
			for x < len(row) && row[x] {
				x++
			}
			if x > start {
				svg = fmt.Appendf(svg, "M%d %dh%dv1H%dz", start, y, x-start, start)
			}
		}
	}
	return append(svg, `"/></svg>`...), nil
}

// Terminal draws the code two rows to a line. With colour it is dark on light
// whatever the terminal's own colours are; without, it suits a dark terminal.
func Terminal(text string, colour bool) (string, error) {
	rows, err := Modules(text)
	if err != nil {
		return "", err
	}
	before, after := "", "\n"
	if colour {
		before, after = "\x1b[97;40m", "\x1b[0m\n"
	}
	var picture strings.Builder
	for y := 0; y < len(rows); y += 2 {
		picture.WriteString(before)
		for x, upperDark := range rows[y] {
			picture.WriteRune(halfBlocks(upperDark, y+1 < len(rows) && rows[y+1][x]))
		}
		picture.WriteString(after)
	}
	return picture.String(), nil
}

// halfBlocks inks the light halves.
func halfBlocks(upperDark, lowerDark bool) rune {
	switch {
	case upperDark && lowerDark:
		return ' '
	case upperDark:
		return '▄'
	case lowerDark:
		return '▀'
	}
	return '█'
}
