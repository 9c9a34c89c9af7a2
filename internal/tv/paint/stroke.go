package paint

import (
	"math"
	"slices"
)

// outline returns the polygon that a round pen covers along a polyline. It
// walks down one side and back up the other, so each end is a half turn.
func outline(line []Point, radius float64) []Point {
	line = slices.CompactFunc(line, func(a, b Point) bool { return a.Sub(b).Len() < 1e-6 })
	if len(line) == 1 {
		return Path{}.Circle(line[0], radius).flatten()[0]
	}
	loop := slices.Clone(line)
	for i := len(line) - 2; i > 0; i-- {
		loop = append(loop, line[i])
	}

	arcStep := math.Sqrt(8 * tolerance / radius)
	var polygon []Point
	for i, at := range loop {
		in := at.Sub(loop[(i+len(loop)-1)%len(loop)]).Angle()
		out := loop[(i+1)%len(loop)].Sub(at).Angle()
		turn := math.Remainder(out-in, 2*math.Pi)
		if turn < -math.Pi+1e-6 {
			turn = math.Pi
		}
		side := func(heading float64) Point { return at.Add(Pt(0, -radius).Turn(heading)) }
		if turn < -arcStep { // the inside of a corner
			polygon = append(polygon, side(in), at, side(out))
			continue
		}
		pieces := max(1, math.Ceil(turn/arcStep))
		for piece := 0.0; piece <= pieces; piece++ {
			polygon = append(polygon, side(in+turn*piece/pieces))
		}
	}
	return polygon
}
