// Package eval estimates who wins a position of the placing phase. It is a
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
	Lanes = 96
	Zero  = 128
	Unit  = 64
	// BiasGain lets a head's bias reach further than other weights.
	BiasGain = 4
)

// Sure is about the score of a position that the network has no doubt Bagh wins.
const Sure = 10000

//go:embed weights.bin
var weights []byte

// Estimate is what the network makes of a position.
type Estimate struct {
	// Score is the chance that Bagh wins with best play, less the chance that Bakri does, times [Sure].
	Score int16
	// Confidence is the odds that the likeliest result is the true one, as a natural logarithm in quarters.
	Confidence uint8
}

// Of estimates an unfinished position with Bagh to move.
func Of(p board.Position) Estimate {
	var f Features
	f.Describe(p)

	var rows [Inputs]*[Lanes]byte
	for i, input := range &f.Inputs {
		rows[i] = row(input)
	}
	head := &heads[(f.Head-headRows)/3]
	both := head.bias
	for lane := 0; lane <= Lanes-16; lane += 16 {
		// Four 16-bit sums share each word. The even lanes are what the odd ones leave of the whole.
		const alternate = 0x00ff00ff00ff00ff
		var low, lowOdd, high, highOdd uint64
		for _, r := range &rows {
			a, b := binary.LittleEndian.Uint64(r[lane:lane+8]), binary.LittleEndian.Uint64(r[lane+8:lane+16])
			low, lowOdd = low+a, lowOdd+a>>8&alternate
			high, highOdd = high+b, highOdd+b>>8&alternate
		}
		w := (*[16]int64)(head.weights[lane:])
		both += weigh(low-lowOdd<<8, w[0], w[2], w[4], w[6]) + weigh(lowOdd, w[1], w[3], w[5], w[7]) +
			weigh(high-highOdd<<8, w[8], w[10], w[12], w[14]) + weigh(highOdd, w[9], w[11], w[13], w[15])
	}
	bagh, bakri := int(int32(both)), int((both+1<<31)>>32)
	return Estimate{
		Score:      int16(chance(bagh) - chance(bakri)),
		Confidence: uint8(min(max(bagh, -bagh), max(bakri, -bakri), 16*Unit*Unit) / (Unit * Unit / 4)),
	}
}

// weigh cuts four sums off at zero, and weighs them.
func weigh(sums uint64, a, b, c, d int64) int64 {
	const each = 0x0001000100010001
	sums += (1<<15 - Inputs*Zero) * each // sets the top bit of those that are not below zero
	top := sums & (1 << 15 * each)
	sums &= top - top>>15
	return int64(uint16(sums))*a + int64(uint16(sums>>16))*b + int64(uint16(sums>>32))*c + int64(sums>>48)*d
}

// head is a stage's weights, for Bagh in the low half of each word and for
// Bakri in the high half, so that one product serves both.
type head struct {
	weights [Lanes]int64
	bias    int64
}

var heads = readHeads()

func readHeads() (heads [stages]head) {
	pair := func(bagh, bakri byte) int64 { return int64(bagh) - Zero + (int64(bakri)-Zero)<<32 }
	for stage := range heads {
		first := int32(headRows + 3*stage)
		forBagh, forBakri, biases := row(first), row(first+1), row(first+2)
		heads[stage].bias = pair(biases[0], biases[1]) * Unit * BiasGain
		for lane := range Lanes {
			heads[stage].weights[lane] = pair(forBagh[lane], forBakri[lane])
		}
	}
	return heads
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
		curve[i] = int16(math.Round(Sure/(1+math.Exp(float64(curveReach-i)/stepsPerUnit)))) + int16(i/8)
	}
	return curve
}

func chance(logOdds int) int {
	return int(curve[min(max(logOdds/(Unit*Unit/stepsPerUnit), -curveReach), curveReach)+curveReach])
}
