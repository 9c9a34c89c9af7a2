//go:build bench && linux

package bot_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"runtime"
	"slices"
	"testing"
	"text/tabwriter"
	"time"

	"golang.org/x/sys/unix"

	"github.com/mandlibox/mandlibox/internal/bot"
	"github.com/mandlibox/mandlibox/internal/testing/boxtest"
)

const (
	rounds = 3
	spell  = 4 * time.Second
	// movePace keeps the pair inside the box's limit on commands.
	movePace = 60 * time.Millisecond
)

// BenchmarkDelay times people's moves and voice on the real program, in turns:
// alone, beside twenty rooms that play gentle, which save and send as much but
// hardly think, and beside twenty that play the Ustaad.
func BenchmarkDelay(b *testing.B) {
	program := boxtest.Build(b)
	for _, cores := range []int{1, 2} {
		b.Run(fmt.Sprint("cores=", cores), func(b *testing.B) {
			for b.Loop() {
				measureDelay(b, startOn(b, program, cores))
			}
		})
	}
}

// startOn starts a box that may use only so many cores, which it inherits from the thread that starts it.
func startOn(b *testing.B, program string, cores int) *boxtest.Box {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	var all, some unix.CPUSet
	if err := unix.SchedGetaffinity(0, &all); err != nil || all.Count() < cores {
		b.Skipf("there are not %d cores to use (%v)", cores, err)
	}
	for core := 0; some.Count() < cores; core++ {
		if all.IsSet(core) {
			some.Set(core)
		}
	}
	use := func(set *unix.CPUSet) {
		if err := unix.SchedSetaffinity(0, set); err != nil {
			b.Fatal(err)
		}
	}
	use(&some)
	defer use(&all)
	return boxtest.Start(b, program)
}

// timings are what was measured in one kind of company.
type timings struct {
	moves, voice []time.Duration
	busy         time.Duration
}

func measureDelay(b *testing.B, box *boxtest.Box) {
	rivals, call, pair := newRivals(b, box), startCall(b, box), &pair{b: b, box: box}
	measure := func(t *timings) {
		call.takeDelays()
		before := boxtest.CPUTime(b, box)
		for end := time.Now().Add(spell); time.Now().Before(end); {
			time.Sleep(movePace + rand.N(movePace/3)) // out of step with everything else
			t.moves = append(t.moves, pair.move())
		}
		t.voice = append(t.voice, call.takeDelays()...)
		t.busy += boxtest.CPUTime(b, box) - before
	}
	var alone, gentle, ustaad timings
	for range rounds {
		measure(&alone)
		rivals.playDuring(b, bot.Gentle, func() { measure(&gentle) })
		rivals.playDuring(b, bot.Ustaad, func() { measure(&ustaad) })
	}

	table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', tabwriter.AlignRight)
	fmt.Fprintf(table, "\n%s\t%% of a core\tmove p50 ms\tp95\tvoice p50 ms\tp99\tworst\tpackets\t\n", b.Name())
	for i, t := range []timings{alone, gentle, ustaad} {
		if len(t.voice) == 0 {
			b.Fatal("nobody was heard")
		}
		fmt.Fprintf(table, "%s\t%.0f\t%.2f\t%.2f\t%.2f\t%.2f\t%.1f\t%d\t\n",
			[]string{"alone", "beside 20 gentle", "beside 20 Ustaad"}[i], 100*t.busy.Seconds()/(rounds*spell).Seconds(),
			percentile(t.moves, 50), percentile(t.moves, 95),
			percentile(t.voice, 50), percentile(t.voice, 99), percentile(t.voice, 100), len(t.voice))
	}
	table.Flush()
}

// percentile is in milliseconds.
func percentile(delays []time.Duration, n int) float64 {
	slices.Sort(delays)
	return delays[(len(delays)-1)*n/100].Seconds() * 1000
}
