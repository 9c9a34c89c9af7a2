//go:build bench && linux

package boxtest

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// CPUTime is how long the box has had a processor.
func CPUTime(tb testing.TB, box *Box) time.Duration {
	tb.Helper()
	return ProcessTime(tb, box.PID())
}

// ProcessTime adds up the scheduler's nanoseconds for each thread, which are finer than the process's ticks.
func ProcessTime(tb testing.TB, pid int) (total time.Duration) {
	tb.Helper()
	threads, err := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/schedstat", pid))
	if err != nil || len(threads) == 0 {
		tb.Fatal("this kernel keeps no scheduler statistics")
	}
	for _, thread := range threads {
		total += time.Duration(numberAfter(tb, thread, ""))
	}
	return total
}

// Megabytes reads a field of the process's status, such as VmRSS.
func Megabytes(tb testing.TB, box *Box, field string) float64 {
	tb.Helper()
	return float64(numberAfter(tb, fmt.Sprintf("/proc/%d/status", box.PID()), field+":")) * 1024 / 1e6
}

func numberAfter(tb testing.TB, path, label string) (number int64) {
	tb.Helper()
	text, err := os.ReadFile(path)
	if err == nil {
		_, rest, _ := strings.Cut(string(text), label)
		_, err = fmt.Sscan(rest, &number)
	}
	if err != nil {
		tb.Fatalf("reading %s: %v", path, err)
	}
	return number
}
