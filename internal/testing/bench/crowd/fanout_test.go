//go:build bench && linux

package crowd

import (
	"slices"
	"testing"
	"time"

	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/testing/boxtest"
)

// BenchmarkFanOut times a main-board move from its POST to the last of 64 spectators: on the box,
// on the box while fourteen of them play side games, and on the bare server. It reports the median
// of five runs, in each of which the three take turns game by game.
//
// The targets are a ratio of 1.2 at the median and 1.3 at p99, and a busy ratio of 1.1.
func BenchmarkFanOut(b *testing.B) {
	const runs, gamesInRun, people = 5, 6, 64 + 2
	box, bare := boxtest.Start(b, boxtest.Build(b)), startBare(b)
	moves := boxtest.GameEndingBy(engine.NoCapture, 1)

	figures, sideMoves := map[string][]time.Duration{}, 0
	for range runs {
		times := map[string][]time.Duration{}
		play := func(name string, t table) {
			for ply, move := range moves {
				times[name] = append(times[name], t.move(ply, move))
			}
		}
		for range gamesInRun {
			quiet := setTable(b, box.URL, people)
			play("box", quiet)
			quiet.leave()

			busy := setTable(b, box.URL, people)
			sideMoves += playBeside(b, startSideGames(b, busy.spectators), moves, func() { play("busy", busy) })
			busy.leave()

			phone := boxtest.NewPhone(b, bare.URL, nil)
			check(b, phone.Post("/load", quiet.events, nil))
			copied := table{audience: newAudience(b), bakriAndBagh: [2]*boxtest.Phone{phone, phone}, gameID: quiet.gameID}
			for range people {
				copied.seat(phone)
			}
			play("bare", copied)
			copied.leave()
		}
		for server, sample := range times {
			figures[server+"-median"] = append(figures[server+"-median"], percentile(sample, 50))
			figures[server+"-p99"] = append(figures[server+"-p99"], percentile(sample, 99))
		}
	}
	for _, figure := range []string{"median", "p99"} {
		of := map[string]float64{}
		for _, server := range []string{"box", "busy", "bare"} {
			of[server] = milliseconds(percentile(figures[server+"-"+figure], 50))
			b.ReportMetric(of[server], server+"-"+figure+"-ms")
		}
		b.ReportMetric(of["box"]/of["bare"], figure+"-ratio")
		b.ReportMetric(of["busy"]/of["box"], figure+"-busy-ratio")
	}
	b.ReportMetric(float64(sideMoves)/float64(runs*gamesInRun*len(moves)), "side-moves/main-move")
	b.ReportMetric(0, "ns/op")
}

func percentile(sample []time.Duration, percent int) time.Duration {
	return slices.Sorted(slices.Values(sample))[len(sample)*percent/100]
}

func milliseconds(d time.Duration) float64 { return d.Seconds() * 1000 }
