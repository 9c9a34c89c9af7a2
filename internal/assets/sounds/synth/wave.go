package main

import (
	"math"
	"math/rand/v2"
)

// wave is samples, with full scale at 1.
type wave []float64

// curve is a value that changes with the time in seconds.
type curve func(t float64) float64

func steady(value float64) curve { return func(float64) float64 { return value } }

// through eases from each point, a time and a value, to the next.
func through(points ...[2]float64) curve {
	return func(t float64) float64 {
		for i, to := range points[1:] {
			if from := points[i]; t < to[0] {
				return from[1] + (to[1]-from[1])*(1-math.Cos(math.Pi*(t-from[0])/(to[0]-from[0])))/2
			}
		}
		return points[len(points)-1][1]
	}
}

// at is a point of a curve.
type at = [2]float64

// wander drifts at random between -1 and 1, turning hz times a second.
func wander(seed uint64, seconds, hz float64) curve {
	random := rand.New(rand.NewPCG(seed, 1))
	points := make([]at, int(seconds*hz)+2)
	for i := range points {
		points[i] = at{float64(i) / hz, 2*random.Float64() - 1}
	}
	return through(points...)
}

func sine(cycles float64) float64 { return math.Sin(2 * math.Pi * cycles) }

func silence(seconds float64) wave { return make(wave, int(seconds*rate)) }

func noise(seed uint64, seconds float64) wave {
	random := rand.New(rand.NewPCG(seed, 0))
	return silence(seconds).shape(func(_, _ float64) float64 { return 2*random.Float64() - 1 })
}

func (w wave) seconds() float64 { return float64(len(w)) / rate }

// shape makes a new wave from each sample and its time, in order.
func (w wave) shape(f func(t, x float64) float64) wave {
	out := make(wave, len(w))
	for i, x := range w {
		out[i] = f(float64(i)/rate, x)
	}
	return out
}

func (w wave) times(level curve) wave {
	return w.shape(func(t, x float64) float64 { return x * level(t) })
}

// dying falls to a third in each span of so many seconds.
func dying(seconds float64) curve { return func(t float64) float64 { return math.Exp(-t / seconds) } }

// with mixes in another wave, from a time on, and grows to hold it.
func (w wave) with(start, gain float64, other wave) wave {
	from := int(start * rate)
	out := make(wave, max(len(w), from+len(other)))
	copy(out, w)
	for i, x := range other {
		out[from+i] += gain * x
	}
	return out
}

// driven scales a wave to a peak of 1 and overdrives it, which adds harmonics that a small speaker can play.
func (w wave) driven(drive float64) wave {
	peak := w.peak()
	return w.shape(func(_, x float64) float64 { return math.Tanh(drive*x/peak) / math.Tanh(drive) })
}

// filter is a state-variable filter, which stays stable while its frequency moves.
func (w wave) filter(hz curve, q float64, tap func(band, high float64) float64) wave {
	var s1, s2 float64
	return w.shape(func(t, x float64) float64 {
		g := math.Tan(math.Pi * hz(t) / rate)
		high := (x - (1/q+g)*s1 - s2) / (1 + g/q + g*g)
		band := g*high + s1
		s1, s2 = g*high+band, 2*g*band+s2
		return tap(band, high)
	})
}

// around keeps what is near a frequency: the higher q, the nearer.
func (w wave) around(hz curve, q float64) wave {
	return w.filter(hz, q, func(band, _ float64) float64 { return band / q })
}

func (w wave) above(hz float64) wave {
	return w.filter(steady(hz), math.Sqrt2/2, func(_, high float64) float64 { return high })
}

// inCourtyard adds the echoes of four near walls.
func (w wave) inCourtyard() wave {
	dull, out := w.around(steady(900), 0.5), w
	for i, delay := range []float64{0.023, 0.037, 0.059, 0.083} {
		out = out.with(delay, 0.2/float64(i+1), dull)
	}
	return out
}

func (w wave) peak() (most float64) {
	for _, x := range w {
		most = max(most, math.Abs(x))
	}
	return most
}

// loudness is the level in dB of the loudest tenth of a second, through a
// speaker as small as a phone's, which gives little below 300 Hz.
func (w wave) loudness() float64 {
	const window = rate / 10
	heard := w.above(300)
	var sum, most float64
	for i, x := range heard {
		if sum += x * x; i >= window {
			sum -= heard[i-window] * heard[i-window]
		}
		most = max(most, sum)
	}
	return 10 * math.Log10(most/window)
}
