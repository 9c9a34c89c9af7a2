package screentest

import (
	"image"
	"image/draw"
	"strings"
)

// ScanTerminal is Scan for a code in block characters, as a dark terminal shows it.
func ScanTerminal(text string) []string {
	const scale = 4
	rows := strings.Split(text, "\n")
	photo := image.NewGray(image.Rect(0, 0, 2*len(rows)*scale, 2*len(rows)*scale))
	for y, row := range rows {
		for x, block := range []rune(row) {
			for half, lit := range []bool{block == '█' || block == '▀', block == '█' || block == '▄'} {
				if at := image.Pt(x, 2*y+half).Mul(scale); lit {
					draw.Draw(photo, image.Rect(0, 0, scale, scale).Add(at), image.White, image.Point{}, draw.Src)
				}
			}
		}
	}
	return Scan(photo)
}
