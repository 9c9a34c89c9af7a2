//go:build bench && linux

package crowd

import (
	"slices"
	"testing"
	"time"

	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/testing/boxtest"
)

// BenchmarkFanOut times a move from its POST to the last of 64 spectators. It
// reports the median of five runs, in each of which box and baseline take turns game by game.
func BenchmarkFanOut(b *testing.B) {
	const runs, gamesInRun, people = 5, 6, 64 + 2
	box, bare := boxtest.Start(b, boxtest.Build(b)), startBare(b)
	moves := boxtest.GameEndingBy(engine.NoCapture, 1)
	play := func(t table) (times []time.Duration) {
		defer t.leave()
		for ply, move := range moves {
			times = append(times, t.move(ply, move))
		}
		return times
	}

	figures := map[string][]time.Duration{}
	for range runs {
		times := map[string][]time.Duration{}
		for range gamesInRun {
			played := setTable(b, box.URL, people)
			times["box"] = append(times["box"], play(played)...)

			phone := boxtest.NewPhone(b, bare.URL, nil)
			check(b, phone.Post("/load", played.events, nil))
			copied := table{newAudience(b), [2]*boxtest.Phone{phone, phone}, played.gameID}
			for range people {
				copied.seat(phone)
			}
			times["bare"] = append(times["bare"], play(copied)...)
		}
		for server, sample := range times {
			figures[server+"-median"] = append(figures[server+"-median"], percentile(sample, 50))
			figures[server+"-p99"] = append(figures[server+"-p99"], percentile(sample, 99))
		}
	}
	for _, figure := range []string{"median", "p99"} {
		ofBox, ofBare := percentile(figures["box-"+figure], 50), percentile(figures["bare-"+figure], 50)
		b.ReportMetric(milliseconds(ofBox), "box-"+figure+"-ms")
		b.ReportMetric(milliseconds(ofBare), "bare-"+figure+"-ms")
		b.ReportMetric(float64(ofBox)/float64(ofBare), figure+"-ratio")
	}
	b.ReportMetric(0, "ns/op")
}

func percentile(sample []time.Duration, percent int) time.Duration {
	return slices.Sorted(slices.Values(sample))[len(sample)*percent/100]
}

func milliseconds(d time.Duration) float64 { return d.Seconds() * 1000 }
