package headroom

import (
	"context"
	"runtime"
	"runtime/metrics"
	"sync"
	"testing"
	"time"
)

func percent() uint64 {
	sample := []metrics.Sample{{Name: "/gc/gogc:percent"}}
	metrics.Read(sample)
	return sample[0].Value.Uint64()
}

func collectUntil(t *testing.T, want uint64) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); percent() != want; runtime.GC() {
		if time.Now().After(deadline) {
			t.Fatalf("the pace is %d%%, not %d%%", percent(), want)
		}
	}
}

func TestThePaceFollowsTheHeap(t *testing.T) {
	t.Setenv("GOGC", "")
	before := percent()
	ctx, stop := context.WithCancel(t.Context())
	var keeping sync.WaitGroup
	keeping.Go(func() { Keep(ctx) })

	collectUntil(t, maxPercent)
	large := make([]byte, 64<<20)
	collectUntil(t, minPercent)
	runtime.KeepAlive(large)
	collectUntil(t, maxPercent)

	stop()
	keeping.Wait()
	if percent() != before {
		t.Errorf("the pace was left at %d%%, not %d%%", percent(), before)
	}
}

func TestAHeapTheSizeOfTheAllowanceMayDouble(t *testing.T) {
	if got := percentFor(allowance); got != 100 {
		t.Errorf("got %d%%", got)
	}
}

func TestAnOwnersSettingStands(t *testing.T) {
	t.Setenv("GOGC", "77")
	ctx, stop := context.WithTimeout(t.Context(), time.Minute)
	defer stop()
	if Keep(ctx); ctx.Err() != nil {
		t.Error("it took over the pace")
	}
}
