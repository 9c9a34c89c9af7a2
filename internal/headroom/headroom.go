// Package headroom paces the garbage collector for a small box.
//
// Go collects whenever the heap has doubled. With the box's usual few megabytes
// that is every 50 moves or so, and one move in 50 reaches the phones late. With a
// thinking computer or a 4K picture in memory, it is more than a Pi should give up.
// A fixed allowance for garbage suits both.
package headroom

import (
	"context"
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

const (
	// allowance is the garbage of over 100 moves in a full room, and keeps an idle box under 30 MB.
	allowance = 12 << 20
	// Go never collects a heap under 4 MB times the percentage, so a higher one would break the allowance.
	maxPercent = 100 * allowance / (4 << 20)
	// minPercent bounds the collector's work on a large heap.
	minPercent = 40
)

// Keep sets the pace after each collection, until ctx ends. An owner's GOGC is left alone.
func Keep(ctx context.Context) {
	if os.Getenv("GOGC") != "" {
		return
	}
	defer debug.SetGCPercent(debug.SetGCPercent(maxPercent))
	for {
		collected := nextCollection()
		debug.SetGCPercent(percentFor(inUse()))
		select {
		case <-collected:
		case <-ctx.Done():
			return
		}
	}
}

func percentFor(inUse uint64) int {
	return int(min(max(100*allowance/max(inUse, 1), minPercent), maxPercent))
}

// inUse is what the percentage is taken of.
func inUse() (bytes uint64) {
	samples := []metrics.Sample{{Name: "/gc/heap/live:bytes"}, {Name: "/gc/scan/stack:bytes"}, {Name: "/gc/scan/globals:bytes"}}
	metrics.Read(samples)
	for _, sample := range samples {
		bytes += sample.Value.Uint64()
	}
	return bytes
}

func nextCollection() <-chan struct{} {
	collected := make(chan struct{})
	// An object with a pointer is never packed together with others, which could keep it alive.
	runtime.AddCleanup(new(*byte), func(c chan struct{}) { close(c) }, collected)
	return collected
}
