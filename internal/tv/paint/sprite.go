package paint

import (
	"image"
	"slices"
)

// Sprite is a rendered figure, held as runs of one colour. Flat art shrinks
// some twentyfold that way, and stamping skips what is transparent.
type Sprite struct {
	Bounds image.Rectangle
	rows   [][]run
}

type run struct {
	start, end uint16 // from Bounds.Min.X
	colour     Colour
}

func (s *Sprite) appendRows(canvas *Canvas) {
	var runs []run
	for y := canvas.Rect.Min.Y; y < canvas.Rect.Max.Y; y++ {
		row := canvas.Row(y)
		runs = runs[:0]
		for start, end := 0, 0; start < len(row); start = end {
			for end < len(row) && row[end] == row[start] {
				end++
			}
			if row[start] != 0 {
				runs = append(runs, run{uint16(start), uint16(end), row[start]})
			}
		}
		if last := len(s.rows) - 1; last >= 0 && slices.Equal(runs, s.rows[last]) {
			s.rows = append(s.rows, s.rows[last])
		} else {
			s.rows = append(s.rows, slices.Clone(runs))
		}
	}
}

// Bytes is at most the memory that the sprite holds.
func (s *Sprite) Bytes() int {
	const perRow, perRun = 24, 8
	total := 0
	for _, row := range s.rows {
		total += perRow + perRun*len(row)
	}
	return total
}
