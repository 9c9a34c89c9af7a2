//go:build unix

package bot

import (
	"os"
	"runtime"
	"sync/atomic"
	"testing"
	"time"
)

func TestGivingWayDeliversWhatHasArrived(t *testing.T) {
	t.Setenv("GOMAXPROCS", "1")
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	in, out, err := os.Pipe() // Go polls it as it does a socket
	if err != nil {
		t.Fatal(err)
	}
	defer in.Close()
	defer out.Close()
	var received atomic.Int32
	go func() {
		for {
			if _, err := in.Read([]byte{0}); err != nil {
				return
			}
			received.Add(1)
		}
	}()

	c := newCourtesy()
	defer c.close()
	const sent = 200
	prompt := 0
	for range sent {
		before := received.Load()
		if _, err := out.Write([]byte{0}); err != nil {
			t.Fatal(err)
		}
		c.since = time.Time{}
		if c.giveWay(); received.Load() > before {
			prompt++
		}
	}
	// Go's scheduler now and then takes goroutines out of turn.
	if prompt < sent/2 {
		t.Errorf("%d of %d were read before the search went on", prompt, sent)
	}
}
