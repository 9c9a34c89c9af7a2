package fit

import (
	"math/rand/v2"
	"testing"

	"github.com/mandlibox/mandlibox/internal/bot/eval"
)

func TestTheQuickArithmeticIsThePlainToTheBit(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 3))
	var rows [eval.Inputs]*vector
	for i := range rows {
		rows[i] = new(vector)
		for lane := range rows[i] {
			rows[i][lane] = float32(random.NormFloat64())
		}
	}
	var got, want vector
	var gotSums, wantSums [8]float32

	sumRows(&got, &rows)
	addScaled(&got, rows[0], 0.3)
	gate(&got, rows[1])
	products(&gotSums, &got, rows[2])

	plainSum(&want, &rows)
	plainAddScaled(&want, rows[0], 0.3)
	plainGate(&want, rows[1])
	plainProducts(&wantSums, &want, rows[2])

	if got != want || gotSums != wantSums {
		t.Errorf("got %v and %v, want %v and %v", got, gotSums, want, wantSums)
	}
}
