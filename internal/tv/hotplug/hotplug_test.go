package hotplug

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

func TestABrokenDeviceIsPickedUpLaterAndGetsNoStaleOrders(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var (
			mended atomic.Bool
			tries  atomic.Int32
			logged strings.Builder
		)
		done := make(chan string, 10)
		crew := Crew[int]{Log: slog.New(slog.NewTextHandler(&logged, nil))}
		crew.Work = func(ctx context.Context, device string, orders <-chan int) error {
			if device == "broken" && !mended.Load() {
				if tries.Add(1) == 1 {
					panic("a bug")
				}
				return errors.New("unplugged")
			}
			for {
				select {
				case <-ctx.Done():
					return nil
				case order := <-orders:
					done <- fmt.Sprint(device, order)
				}
			}
		}
		send := func(order int, want string) {
			t.Helper()
			crew.Send(order)
			synctest.Wait()
			var got string
			for len(done) > 0 {
				got += <-done
			}
			if got != want {
				t.Errorf("order %d was carried out as %q, want %q", order, got, want)
			}
		}

		crew.Keep(t.Context(), []string{"good", "broken"})
		time.Sleep(10 * time.Minute)
		for order := range 10 {
			send(order, fmt.Sprint("good", order))
		}
		mended.Store(true)
		crew.Keep(t.Context(), []string{"broken"})
		time.Sleep(longestRest)
		synctest.Wait()
		send(10, "broken10")
		crew.Close()
		send(11, "")
		if tries.Load() > 30 || strings.Count(logged.String(), "\n") != 2 {
			t.Errorf("in ten minutes it tried %d times, and logged:\n%s", tries.Load(), &logged)
		}
	})
}
