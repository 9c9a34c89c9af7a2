//go:build lab && slow

package bot_test

import (
	"testing"

	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/bot/endgame"
	"github.com/mandlibox/mandlibox/internal/bot/workshop/solve"
)

func TestTheTableIsWhatTheSolverMakes(t *testing.T) {
	table := endgame.Open()
	for captured, layer := range solve.WholeEndgame() {
		for _, side := range []engine.Side{engine.Bagh, engine.Bakri} {
			for p := range solve.Distinct(captured, side) {
				if got, want := table.Entry(p), layer.Entry(p); got != want {
					t.Fatalf("the table has %d for %+v, the solver %d", got, p, want)
				}
			}
		}
	}
}
