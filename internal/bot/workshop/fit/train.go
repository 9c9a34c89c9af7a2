package fit

import (
	"encoding/binary"
	"math"
	"math/rand/v2"

	"github.com/mandlibox/mandlibox/internal/bot/board"
	"github.com/mandlibox/mandlibox/internal/bot/eval"
)

const (
	// The rates fall in a straight line from these to zero. Rows that nearly
	// every sample touches learn more slowly than patterns.
	patternRate = 0.05
	sharedRate  = 0.0015
	// weightLimit is the largest weight that fits a byte.
	weightLimit = float32(eval.Zero-1) / eval.Unit
)

type vector = [eval.Lanes]float32

// network is package eval's network in floating point.
type network struct {
	rows []vector
	twin []int32 // the row that stands for each row and its mirror images
}

// Train fits the weights by stochastic gradient descent, and returns the file
// weights.bin. It reports the mean log loss of each pass over the samples.
func Train(samples []Sample, passes int, random *rand.Rand, report func(pass int, loss float64)) []byte {
	n := network{rows: make([]vector, eval.Rows), twin: twins()}
	for i := range n.rows {
		spread := 0.02
		if i >= eval.StageRows {
			spread = 0.1
		}
		for lane := range n.rows[i] {
			n.rows[i][lane] = float32(random.NormFloat64() * spread)
		}
	}
	n.alignHeads(samples, random)
	for pass := range passes {
		random.Shuffle(len(samples), func(i, j int) { samples[i], samples[j] = samples[j], samples[i] })
		var loss float64
		for i, sample := range samples {
			done := (float32(pass) + float32(i)/float32(len(samples))) / float32(passes)
			loss += n.learn(sample, 1-done)
		}
		report(pass+1, loss/float64(len(samples)))
	}
	return n.file()
}

// alignHeads starts every stage with the same head, so that they agree on what a lane means.
func (n *network) alignHeads(samples []Sample, random *rand.Rand) {
	var head [2]vector
	for lane := range eval.Lanes {
		sign := float32(lane%2*2 - 1)
		head[0][lane], head[1][lane] = sign*(0.2+0.6*random.Float32()), -sign*(0.2+0.6*random.Float32())
	}
	var f eval.Features
	for _, sample := range samples[:min(len(samples), 1<<20)] {
		f.Describe(sample.position())
		copy(n.rows[f.Head:], head[:])
	}
}

func (n *network) learn(sample Sample, pace float32) (loss float64) {
	var f eval.Features
	f.Describe(sample.position())
	var sum, slope vector
	for i, input := range f.Inputs {
		f.Inputs[i] = n.twin[input]
		addScaled(&sum, &n.rows[f.Inputs[i]], 1)
	}
	var active vector
	for lane := range sum {
		active[lane] = float32(int32(^math.Float32bits(sum[lane])>>31)) * sum[lane]
	}
	for output, wins := range [...]board.Value{board.BaghWins, board.BakriWins} {
		head, bias := &n.rows[int(f.Head)+output], &n.rows[f.Head+2][output]
		logOdds := *bias * eval.BiasGain
		for lane := range active {
			logOdds += active[lane] * head[lane]
		}
		miss := float32(-1 / (1 + math.Exp(float64(-logOdds))))
		if sample.value == wins {
			miss++
		}
		if math.Abs(float64(miss)) < 0.002 {
			continue // nothing to learn, and most samples soon end here
		}
		loss -= math.Log(max(1-math.Abs(float64(miss)), 1e-7))
		addScaled(&slope, head, miss)
		addScaled(head, &active, miss*pace*sharedRate)
		*bias += miss * pace * sharedRate
		clip(head)
		clip(&n.rows[f.Head+2])
	}
	if loss == 0 {
		return 0
	}
	for lane := range slope {
		slope[lane] *= float32(int32(^math.Float32bits(sum[lane]) >> 31))
	}
	for _, input := range f.Inputs {
		rate := float32(patternRate)
		if input >= eval.StageRows {
			rate = sharedRate
		}
		addScaled(&n.rows[input], &slope, rate*pace)
	}
	clip(&n.rows[f.Inputs[int(sample.goats)%len(f.Inputs)]]) // weights drift slowly, so one row in turn will do
	return loss
}

func addScaled(to, from *vector, scale float32) {
	for lane := 0; lane < eval.Lanes-3; lane += 4 {
		to[lane] += from[lane] * scale
		to[lane+1] += from[lane+1] * scale
		to[lane+2] += from[lane+2] * scale
		to[lane+3] += from[lane+3] * scale
	}
}

func clip(row *vector) {
	for lane, weight := range row {
		if weight*weight > weightLimit*weightLimit {
			row[lane] = float32(math.Copysign(float64(weightLimit), float64(weight)))
		}
	}
}

func (n *network) file() []byte {
	var index, rows []byte
	place := make([]uint16, eval.Rows)
	for i, twin := range n.twin {
		if int(twin) == i { // a row's twin never comes after it
			place[i] = uint16(len(rows) / eval.Lanes)
			clip(&n.rows[i])
			for _, weight := range n.rows[i] {
				rows = append(rows, byte(eval.Zero+math.Round(float64(weight)*eval.Unit)))
			}
		}
		index = binary.LittleEndian.AppendUint16(index, place[twin])
	}
	return append(index, rows...)
}
