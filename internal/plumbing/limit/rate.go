// Package limit counts what each of many keys has used. The empty key stands
// for somebody who cannot be told from others, and has no limit of its own.
package limit

import (
	"maps"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

// maxKeys bounds the memory that made-up keys can take, to about a megabyte.
const maxKeys = 8192

// Rate is a token bucket for each key.
type Rate struct {
	burst int
	every time.Duration

	// mu guards the fields below.
	mu      sync.Mutex
	buckets map[string]*rate.Limiter
	swept   time.Time
}

// NewRate allows each key a burst, and then one more every so often.
func NewRate(burst int, every time.Duration) *Rate {
	return &Rate{burst: burst, every: every, buckets: map[string]*rate.Limiter{}}
}

// Allow takes one from the key's allowance, if there is one to take.
func (r *Rate) Allow(key string) bool {
	if key == "" {
		return true
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	bucket := r.buckets[key]
	if bucket == nil {
		r.sweep()
		bucket = rate.NewLimiter(rate.Every(r.every), r.burst)
		r.buckets[key] = bucket
	}
	return bucket.Allow()
}

// Has reports whether Allow would succeed, and takes nothing.
func (r *Rate) Has(key string) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	bucket := r.buckets[key]
	return bucket == nil || bucket.Tokens() >= 1
}

// sweep forgets the buckets that have filled up again. In a flood of keys it
// forgets any: a newcomer must never be refused for what others did.
func (r *Rate) sweep() {
	if time.Since(r.swept) > time.Second {
		r.swept = time.Now()
		maps.DeleteFunc(r.buckets, func(_ string, b *rate.Limiter) bool { return b.Tokens() >= float64(r.burst) })
	}
	for key := range r.buckets {
		if len(r.buckets) < maxKeys {
			break
		}
		delete(r.buckets, key)
	}
}
