package limit

import "sync"

// Count limits how many of something are held at once, by each key and in all.
type Count struct {
	perKey, inAll int

	// mu guards the fields below.
	mu    sync.Mutex
	held  map[string]int
	total int
}

// NewCount makes a count with nothing held.
func NewCount(perKey, inAll int) *Count {
	return &Count{perKey: perKey, inAll: inAll, held: map[string]int{}}
}

// Take holds one more for the key, if it may. Calling release again does nothing.
func (c *Count) Take(key string) (release func(), ok bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.total >= c.inAll || key != "" && c.held[key] >= c.perKey {
		return nil, false
	}
	c.held[key]++
	c.total++
	return sync.OnceFunc(func() {
		c.mu.Lock()
		defer c.mu.Unlock()
		c.total--
		if c.held[key]--; c.held[key] == 0 {
			delete(c.held, key)
		}
	}), true
}
