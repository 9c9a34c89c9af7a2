package fit

import (
	"encoding/binary"
	"math"
	"math/rand/v2"

	"github.com/mandlibox/mandlibox/internal/bot/board"
	"github.com/mandlibox/mandlibox/internal/bot/eval"
)

const (
	// A row's steps shrink with all that it has been told so far (Adagrad), so rare
	// patterns learn fast and common ones settle. All steps also fall to zero by the end.
	rowRate  = 0.75
	headRate = 0.002
	// weightLimit is the largest weight that fits a byte.
	weightLimit = float32(eval.Zero-1) / eval.Unit
)

// network is package eval's network in floating point.
type network struct {
	rows []vector
	told []float32 // the sum of the squares of each row's slopes
	turn int       // which of a sample's rows to clip next
	twin []int32   // the row that stands for each row and its mirror images
}

// Train fits the weights by stochastic gradient descent, and returns the file
// weights.bin. It reports the mean log loss of each pass over the samples.
func Train(samples []Sample, passes int, random *rand.Rand, report func(pass int, loss float64)) []byte {
	n := network{rows: make([]vector, eval.Rows), told: make([]float32, eval.Rows), twin: twins()}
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
		head[0][lane], head[1][lane] = sign*(0.1+0.3*random.Float32()), -sign*(0.1+0.3*random.Float32())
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
	var rows [eval.Inputs]*vector
	for i, input := range &f.Inputs {
		f.Inputs[i] = n.twin[input]
		rows[i] = &n.rows[f.Inputs[i]]
	}
	var active, slope vector
	sumRows(&active, &rows)
	gate(&active, &active)
	for output, wins := range [...]board.Value{board.BaghWins, board.BakriWins} {
		head, bias := &n.rows[int(f.Head)+output], &n.rows[f.Head+2][output]
		logOdds := *bias*eval.BiasGain + dot(&active, head)
		if sample.value != wins {
			logOdds = -logOdds
		}
		if logOdds > 6 {
			continue // nothing to learn, and most samples soon end here
		}
		odds := math.Exp(float64(-logOdds))
		loss += math.Log(1 + odds)
		miss := float32(odds / (1 + odds))
		if sample.value != wins {
			miss = -miss
		}
		addScaled(&slope, head, miss)
		addScaled(head, &active, miss*pace*headRate)
		*bias += miss * pace * headRate
	}
	if loss == 0 {
		return 0
	}
	gate(&slope, &active)
	told := dot(&slope, &slope)
	for i, input := range &f.Inputs {
		n.told[input] += told
		addScaled(rows[i], &slope, rowRate*pace/float32(math.Sqrt(float64(n.told[input]+1))))
	}
	// Weights drift slowly, so it will do to clip one row in turn.
	if n.turn = (n.turn + 1) % (eval.Inputs + 3); n.turn < eval.Inputs {
		clip(rows[n.turn])
	} else {
		clip(&n.rows[int(f.Head)+n.turn-eval.Inputs])
	}
	return loss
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
