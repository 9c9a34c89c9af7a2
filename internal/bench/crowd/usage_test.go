//go:build bench && linux

package crowd

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/mandlibox/mandlibox/internal/boxtest"
)

// cpuTime adds up the scheduler's nanoseconds for each thread, which are finer than the process's ticks.
func cpuTime(b *testing.B, server *boxtest.Box) (total time.Duration) {
	threads, err := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/schedstat", server.PID()))
	if err != nil || len(threads) == 0 {
		b.Fatal("this kernel keeps no scheduler statistics")
	}
	for _, thread := range threads {
		text, err := os.ReadFile(thread)
		check(b, err)
		var running time.Duration
		_, err = fmt.Sscan(string(text), &running)
		check(b, err)
		total += running
	}
	return total
}

func megabytes(b *testing.B, server *boxtest.Box, field string) float64 {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", server.PID()))
	check(b, err)
	_, rest, _ := strings.Cut(string(status), field+":")
	var kibibytes float64
	_, err = fmt.Sscan(rest, &kibibytes)
	check(b, err)
	return kibibytes * 1024 / 1e6
}
