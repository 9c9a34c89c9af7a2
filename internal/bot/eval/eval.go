// Package eval estimates who wins a position of the placing phase. It is a very
// small network fitted to exact values: each pattern on the board picks a row
// of weights, and the rows' sum, cut off at zero, is weighed by the stage of
// the game. It uses whole numbers only, so it plays alike on every machine.
package eval

import (
	_ "embed"
	"encoding/binary"
	"math"

	"github.com/mandlibox/mandlibox/internal/bot/board"
)

// The shape of weights.bin. Mirror images share their weights, so it starts with
// a little-endian uint16 for each of the [Rows], which picks one of the distinct
// rows that follow. A row is Lanes bytes, each Zero + Unit × weight.
const (
	Lanes = 16
	Zero  = 128
	Unit  = 64
	// BiasGain lets a head's bias reach further than other weights.
	BiasGain = 4
)

// Sure is about the score of a position that the network has no doubt Bagh wins.
const Sure = 10000

//go:embed weights.bin
var weights []byte

// Score is the chance that Bagh wins with best play, less the chance that Bakri
// does, times [Sure]. The position is unfinished, with Bagh to move.
func Score(p board.Position) int {
	var f Features
	f.Describe(p)

	// Four 16-bit sums share each word.
	const alternate = 0x00ff00ff00ff00ff
	var lowEven, lowOdd, highEven, highOdd uint64
	for _, input := range &f.Inputs {
		r := row(input)
		low, high := binary.LittleEndian.Uint64(r[:8]), binary.LittleEndian.Uint64(r[8:])
		lowEven += low & alternate
		lowOdd += low >> 8 & alternate
		highEven += high & alternate
		highOdd += high >> 8 & alternate
	}

	forBagh, forBakri, biases := row(f.Head), row(f.Head+1), row(f.Head+2)
	bagh, bakri := (int(biases[0])-Zero)*Unit*BiasGain, (int(biases[1])-Zero)*Unit*BiasGain
	weigh := func(lane int, sums uint64) {
		active := max(int(uint16(sums))-len(f.Inputs)*Zero, 0)
		bagh += active * (int(forBagh[lane]) - Zero)
		bakri += active * (int(forBakri[lane]) - Zero)
	}
	for lane := 0; lane < Lanes/2-1; lane += 2 {
		weigh(lane, lowEven)
		weigh(lane+1, lowOdd)
		weigh(lane+8, highEven)
		weigh(lane+9, highOdd)
		lowEven, lowOdd, highEven, highOdd = lowEven>>16, lowOdd>>16, highEven>>16, highOdd>>16
	}
	return chance(bagh) - chance(bakri)
}

func row(index int32) *[Lanes]byte {
	return (*[Lanes]byte)(weights[2*Rows+Lanes*int(binary.LittleEndian.Uint16(weights[2*index:])):])
}

// The logistic curve is kept in 32 steps to a unit, for log-odds from -16 to 16.
const (
	stepsPerUnit = 32
	curveReach   = 16 * stepsPerUnit
)

var curve = drawCurve()

func drawCurve() (curve [2*curveReach + 1]int16) {
	for i := range curve {
		// The slope keeps a sense of better and worse where the curve is flat.
		curve[i] = int16(math.Round(Sure/(1+math.Exp(float64(curveReach-i)/stepsPerUnit)))) + int16(i/4)
	}
	return curve
}

func chance(logOdds int) int {
	return int(curve[min(max(logOdds/(Unit*Unit/stepsPerUnit), -curveReach), curveReach)+curveReach])
}
