package bot

import (
	"os"
	"runtime"
	"time"
)

// stint is how long a search runs before it lets other work go first.
const stint = 250 * time.Microsecond

// courtesy lets people's moves and voice go ahead of a search, both in the
// kernel and in Go's scheduler.
//
// A thread of idle priority would not do: Go stops every goroutine to collect
// garbage, so on a busy machine the whole box would wait for the starved one.
type courtesy struct {
	in, out *os.File // the ends of a pipe
	since   time.Time
}

func newCourtesy() *courtesy {
	// A goroutine that waits for the disk keeps its processor for up to 10 ms
	// while a search runs, so even a single core needs a second one.
	if runtime.GOMAXPROCS(0) == 1 && os.Getenv("GOMAXPROCS") == "" {
		runtime.GOMAXPROCS(2)
	}
	c := &courtesy{since: time.Now()}
	c.in, c.out, _ = os.Pipe() // nil if there is none to be had, and then each use fails at once
	return c
}

// giveWay returns at once if the stint is not over, and soon if nothing else wants to run.
func (c *courtesy) giveWay() {
	if time.Since(c.since) < stint {
		return
	}
	yieldThread()
	// While no processor is idle, Go looks at the network once in 10 ms, and
	// Gosched alone does not change that. Waiting on a pipe makes it look now,
	// where the shortest sleep would waste a millisecond.
	go func() {
		if _, err := c.out.Write([]byte{0}); err != nil {
			c.close() // ends the read
		}
	}()
	_, _ = c.in.Read([]byte{0})
	runtime.Gosched()
	c.since = time.Now()
}

func (c *courtesy) close() { _, _ = c.in.Close(), c.out.Close() }
