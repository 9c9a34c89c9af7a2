package main

import (
	"math"
	"math/cmplx"
)

// The five notes of raga Bhupali, so that sounds which overlap still agree.
const sa, re, ga, pa, dha = 523.0, 588.0, 654.0, 785.0, 872.0

// buzz is a throat or a reed: every harmonic of a pitch, falling off by slope.
func buzz(seconds float64, hz curve, slope float64) wave {
	const top = 7000 // Hz, which leaves room for the harmonics that overdrive adds
	var gains [256]float64
	for i := range gains {
		gains[i] = math.Pow(float64(i+1), -slope)
	}
	var phase float64
	return silence(seconds).shape(func(t, _ float64) (x float64) {
		pitch := hz(t)
		phase += pitch / rate
		first := cmplx.Rect(1, 2*math.Pi*phase)
		harmonic := first
		for i, gain := range gains[:min(len(gains), int(top/pitch))] {
			x += imag(harmonic) * gain * min(1, (top-float64(i+1)*pitch)/1000)
			harmonic *= first
		}
		return x
	})
}

// formant is a resonance of a mouth or a horn. Together they make a vowel.
type formant struct {
	hz      curve
	q, gain float64
}

func (w wave) voiced(formants ...formant) (out wave) {
	for _, f := range formants {
		out = out.with(0, f.gain, w.around(f.hz, f.q))
	}
	return out
}

// roar is "aa-oom" from a long throat. Its folds flap unevenly, and at half
// their pitch as well, and chop the breath into a rattle that slows as it ends.
func roar() wave {
	const seconds = 1.15
	contour := through(at{0, 105}, at{0.16, 178}, at{0.42, 160}, at{0.8, 98}, at{seconds, 62})
	jitter, shimmer := wander(1, seconds, 85), wander(2, seconds, 60)
	pitch := func(t float64) float64 { return contour(t) * (1 + 0.11*jitter(t)) }
	throat := buzz(seconds, pitch, 0.9).
		with(0, 0.55, buzz(seconds, func(t float64) float64 { return pitch(t) / 2 }, 0.8)).
		with(0, 2.1, noise(3, seconds).times(through(at{0, 0.7}, at{0.2, 1}, at{seconds, 0.45})))
	rattle := func(t float64) float64 {
		depth := through(at{0, 0.4}, at{0.3, 0.25}, at{seconds, 0.9})(t)
		return (1 + depth*sine(36*t-8*t*t)) * (1 + 0.25*shimmer(t))
	}
	mouth := func(closed, open float64) curve {
		return through(at{0, (closed + open) / 2}, at{0.18, open}, at{0.5, 0.95 * open}, at{seconds, closed})
	}
	return throat.times(rattle).voiced(
		formant{steady(170), 1.5, 0.4},
		formant{mouth(330, 640), 4, 1},
		formant{mouth(680, 1120), 5, 0.95},
		formant{mouth(1650, 2050), 7, 0.5},
		formant{mouth(2600, 2950), 8, 0.22},
	).driven(2).around(steady(560), 0.5).
		times(through(at{0, 0.15}, at{0.07, 0.85}, at{0.25, 1}, at{0.6, 0.75}, at{0.95, 0.35}, at{seconds, 0})).inCourtyard()
}

// bleat is "m-e-e-eh": the lips open, and then pitch and breath shake together, eleven times a second.
func bleat() wave {
	const seconds = 0.72
	contour := through(at{0, 330}, at{0.09, 425}, at{0.45, 400}, at{seconds, 335})
	depth, jitter := through(at{0, 0}, at{0.07, 0.1}, at{0.2, 1}), wander(4, seconds, 140)
	shake := func(t float64) float64 { return depth(t) * sine(12*t-1.5*t*t) }
	throat := buzz(seconds, func(t float64) float64 { return contour(t) * (1 + 0.055*shake(t) + 0.018*jitter(t)) }, 0.65).
		with(0, 0.5, noise(5, seconds))
	lips := func(closed, open float64) curve {
		return through(at{0, closed}, at{0.03, closed}, at{0.1, open}, at{seconds, 0.93 * open})
	}
	return throat.voiced(
		formant{lips(320, 800), 4, 1},
		formant{lips(1150, 1950), 7, 1.25},
		formant{lips(2400, 2850), 9, 0.75},
		formant{steady(4100), 9, 0.3},
	).driven(1.4).times(func(t float64) float64 {
		return (1 + 0.62*shake(t)) * through(at{0, 0.2}, at{0.04, 0.45}, at{0.1, 1}, at{0.5, 0.8}, at{seconds, 0})(t)
	}).inCourtyard()
}

// note is a pitch that is held for so many seconds.
type note struct{ hz, seconds float64 }

// phrase slides from note to note on one breath, and the last note trembles.
func phrase(notes ...note) (pitch, breath curve, seconds float64) {
	const slide = 0.035
	var pitches []at
	breaths := []at{{0, 0.1}}
	for _, n := range notes {
		pitches = append(pitches, at{seconds, n.hz}, at{seconds + n.seconds - slide, n.hz})
		breaths = append(breaths, at{seconds + 0.025, 1}, at{seconds + n.seconds*0.6, 0.9}, at{seconds + n.seconds - slide/2, 0.55})
		seconds += n.seconds
	}
	breaths[len(breaths)-1] = at{seconds, 0}
	tune := through(pitches...)
	tremble := through(at{0, 0.002}, at{seconds - notes[len(notes)-1].seconds, 0.002}, at{seconds, 0.018})
	return func(t float64) float64 { return tune(t) * (1 + tremble(t)*sine(6*t)) }, through(breaths...), seconds
}

// shehnai is the reed that calls people to a wedding.
func shehnai(notes ...note) wave {
	pitch, breath, seconds := phrase(notes...)
	return buzz(seconds, pitch, 0.6).with(0, 0.15, noise(6, seconds)).
		voiced(formant{steady(750), 1.5, 0.5}, formant{steady(1500), 3, 1}, formant{steady(3000), 4, 0.55}).
		driven(1).times(breath)
}

func call() wave {
	return shehnai(note{pa, 0.14}, note{2 * sa, 0.26}, note{pa, 0.12}, note{dha, 0.12}, note{2 * sa, 0.5}).inCourtyard()
}

// draw is a bamboo flute that comes home, neither glad nor sorry.
func draw() wave {
	pitch, breath, seconds := phrase(note{ga, 0.2}, note{re, 0.16}, note{ga, 0.16}, note{sa, 0.5})
	air := noise(7, seconds)
	return buzz(seconds, pitch, 2.6).with(0, 1.2, air.around(pitch, 14)).with(0, 0.08, air.around(steady(2500), 1)).
		times(breath).inCourtyard()
}
