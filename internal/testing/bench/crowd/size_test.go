//go:build bench && linux

package crowd

import (
	"fmt"
	"sync"
	"testing"
	"time"

	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/testing/boxtest"
)

const bigParty = 25

// BenchmarkCrowd plays a long game in every room, and all the rooms move at the same instant.
// The smallest crowd, one big party, is the baseline.
func BenchmarkCrowd(b *testing.B) {
	program, moves := boxtest.Build(b), boxtest.GameEndingBy(engine.NoCapture, 1)
	for _, rooms := range []int{2, 10, 20} {
		b.Run(fmt.Sprint(rooms*bigParty, "-people"), func(b *testing.B) {
			box := boxtest.Start(b, program)
			var tables []table
			for range rooms {
				tables = append(tables, setTable(b, box.URL, bigParty))
				defer tables[len(tables)-1].leave()
			}
			before := boxtest.CPUTime(b, box)
			times := make([]time.Duration, len(moves)*rooms)
			for ply, move := range moves {
				var together sync.WaitGroup
				for i, t := range tables {
					together.Go(func() { times[ply*rooms+i] = t.move(ply, move) })
				}
				together.Wait()
			}
			b.ReportMetric(milliseconds(boxtest.CPUTime(b, box)-before)/float64(len(times)), "cpu-ms/move")
			b.ReportMetric(milliseconds(percentile(times, 50)), "median-ms")
			b.ReportMetric(boxtest.Megabytes(b, box, "VmHWM"), "peak-MB")
			b.ReportMetric(0, "ns/op")
		})
	}
}
