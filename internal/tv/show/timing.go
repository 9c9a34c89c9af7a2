package show

import (
	"image"
	"math"
	"time"

	"github.com/mandlibox/mandlibox/internal/tv/paint"
	"github.com/mandlibox/mandlibox/internal/view"
)

// Whatever depends on the time asks one of these methods, which also note when
// the answer will next change. So the screen sleeps whenever nothing moves.

// FrameInterval is the time between the frames of an animation.
const FrameInterval = time.Second / 30

func (p *pen) changesIn(d time.Duration) { p.still = min(p.still, d) }

// within reports whether less than d has passed since start. A zero start is long ago.
func (p *pen) within(start time.Time, d time.Duration) bool {
	if start.IsZero() || p.now.Sub(start) >= d {
		return false
	}
	p.changesIn(d - p.now.Sub(start))
	return true
}

// progress runs from 0 to 1 over the duration, beginning a delay after start.
func (p *pen) progress(start time.Time, delay, duration time.Duration) float64 {
	if p.within(start, delay) {
		return 0
	}
	if !p.within(start, delay+duration) {
		return 1
	}
	p.changesIn(FrameInterval)
	return float64(p.now.Sub(start)-delay) / float64(duration)
}

// secondsLeft reads a clock, rounding up.
func (p *pen) secondsLeft(clock *view.Clock) int {
	remaining := time.Duration(clock.LeftMS) * time.Millisecond
	if clock.Running {
		remaining -= p.now.Sub(p.sceneAt)
	}
	if remaining <= 0 {
		return 0
	}
	seconds := (remaining + time.Second - 1) / time.Second
	if clock.Running {
		p.changesIn(remaining - (seconds-1)*time.Second)
	}
	return int(seconds)
}

const (
	// restingDim leaves the QR code enough contrast to scan.
	restingDim = paint.Opaque * 45 / 100
	// driftRadius stays inside the overscan margin.
	driftRadius = 14
)

// rest guards against burn-in while the scene rests: it moves
// the origin a step round a circle, and returns how much to dim.
func (p *pen) rest() (dim uint8) {
	if p.scene.Rest == 0 {
		return 0
	}
	// Steps of the golden angle never fall into a short cycle.
	angle := float64(p.scene.Rest) * math.Pi * (3 - math.Sqrt(5))
	drift := paint.Pt(driftRadius*p.scale, 0).Turn(angle)
	p.origin = p.origin.Add(image.Pt(int(drift.X), int(drift.Y)))
	return restingDim
}

// ease starts and ends gently.
func ease(t float64) float64 { return t * t * (3 - 2*t) }

// hump rises from 0 to 1 and falls back.
func hump(t float64) float64 { return 4 * t * (1 - t) }

// coarse rounds to a few steps, so that an animation reuses a few sprites
// instead of rendering one for each frame.
func coarse(t float64, steps float64) float64 { return math.Round(t*steps) / steps }
