//go:build bench && linux

package bot_test

import (
	"fmt"
	"os"
	"regexp"
	"strconv"
	"testing"
	"time"

	"github.com/mandlibox/mandlibox/internal/bot"
	"github.com/mandlibox/mandlibox/internal/boxtest"
)

// BenchmarkMemory weighs the real program before, while and after twenty rooms play the Ustaad.
func BenchmarkMemory(b *testing.B) {
	program := boxtest.Build(b)
	b.Setenv("GOMAXPROCS", "4") // as on most Pis, where two think at once
	for b.Loop() {
		box := boxtest.Start(b, program)
		b.ReportMetric(megabytes(b, box, "VmRSS"), "MB-fresh")
		newRivals(b, box).playDuring(b, bot.Ustaad, func() { time.Sleep(12 * time.Second) })
		b.ReportMetric(megabytes(b, box, "VmHWM"), "MB-peak")
		time.Sleep(32 * time.Second) // the computer lets go of its memory after 30 s
		b.ReportMetric(megabytes(b, box, "VmRSS"), "MB-idle-again")
	}
}

func megabytes(b *testing.B, box *boxtest.Box, field string) float64 {
	kilobytes, err := strconv.ParseFloat(regexp.MustCompile(field + `:\s*(\d+)`).FindStringSubmatch(procFile(b, box, "status"))[1], 64)
	if err != nil {
		b.Fatal(err)
	}
	return kilobytes * 1024 / 1e6
}

func procFile(b *testing.B, box *boxtest.Box, name string) string {
	text, err := os.ReadFile(fmt.Sprintf("/proc/%d/%s", box.PID(), name))
	if err != nil {
		b.Fatal(err)
	}
	return string(text)
}
