package fit

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/mandlibox/mandlibox/internal/bot/board"
	"github.com/mandlibox/mandlibox/internal/bot/eval"
)

func TestTrainingLearnsASimpleRule(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	var samples []Sample
	for _, sample := range Samples(4000, func(board.Position) board.Value { return board.Draw }, random) {
		if sample.position().Landings() != 0 {
			sample.value = board.BaghWins
		}
		samples = append(samples, sample)
	}
	var losses []float64
	file := Train(samples, 4, random, func(_ int, loss float64) { losses = append(losses, loss) })
	if (len(file)-2*eval.Rows)/eval.Lanes > math.MaxUint16 || losses[3] > losses[0]/2 {
		t.Errorf("%d bytes, with losses %v", len(file), losses)
	}
}

func TestTheFittedWeightsIgnoreHowTheBoardIsTurned(t *testing.T) {
	for _, sample := range Samples(2000, func(board.Position) board.Value { return board.Draw }, rand.New(rand.NewPCG(2, 2))) {
		p := sample.position()
		for s := range board.Symmetry(board.Symmetries) {
			turned := board.Position{Tigers: s.Set(p.Tigers), Goats: s.Set(p.Goats), InHand: p.InHand, Turn: p.Turn}
			if eval.Of(turned) != eval.Of(p) {
				t.Fatalf("%+v scores %v, and %v under symmetry %d", p, eval.Of(p), eval.Of(turned), s)
			}
		}
	}
}
