package box

import (
	"sync"
	"time"
)

const (
	// pulse is how often a room with people in it shows that it is still listening.
	pulse = time.Second
	// lateness is how far past its alarm a room can wake and still have been listening.
	lateness = 250 * time.Millisecond
)

// clock counts the time that a room has spent listening. It stands still while the room
// waits for the disk, and stops counting if the whole box freezes, so a stall costs nobody time.
type clock struct {
	mu      sync.Mutex
	counted time.Duration
	since   time.Time
	// limit is the most that may be counted from since.
	limit time.Duration
}

func (c *clock) now() time.Duration {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.counted + min(time.Since(c.since), c.limit)
}

// run lets the clock go on for at most limit. Zero stops it.
func (c *clock) run(limit time.Duration) {
	c.mu.Lock()
	defer c.mu.Unlock()
	now := time.Now()
	c.counted, c.since, c.limit = c.counted+min(now.Sub(c.since), c.limit), now, limit
}
