//go:build bench

package evening

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/bot/workshop/match"
	"github.com/mandlibox/mandlibox/internal/party/board"
	"github.com/mandlibox/mandlibox/internal/view"
)

// BenchmarkHeadStart is the modelled child's share of the score against the modelled learner, with a draw as a half.
func BenchmarkHeadStart(b *testing.B) {
	const games = 4000
	for _, side := range view.Sides() {
		for steps := range view.MaxHeadStart + 1 {
			b.Run(fmt.Sprintf("%v/steps-%d", side, steps), func(b *testing.B) {
				start := engine.Start()
				if steps > 0 {
					start = board.HeadStartPosition(side, steps)
				}
				for b.Loop() {
					random := rand.New(rand.NewPCG(1, uint64(steps)))
					results, err := match.PlayFrom(start, match.Child(random), match.Learner(random), side, games)
					if err != nil {
						b.Fatal(err)
					}
					b.ReportMetric(0, "ns/op")
					b.ReportMetric(100*results.Score(), "%-score")
				}
			})
		}
	}
}
