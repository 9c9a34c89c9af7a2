package main

import (
	"math"
	"strings"
)

// mode is one way in which a struck thing rings: at a multiple of its pitch, for a share of its time.
type mode struct{ ratio, gain, lasts float64 }

// ring is a struck thing. It starts sharp by bend, as a skin does while the blow stretches it.
func ring(hz, lasts, bend float64, modes ...mode) wave {
	const settles = 0.035
	return silence(6 * lasts).shape(func(t, _ float64) (x float64) {
		cycles := hz * (t + bend*settles*(1-math.Exp(-t/settles)))
		for _, m := range modes {
			x += m.gain * sine(m.ratio*cycles) * math.Exp(-t/(lasts*m.lasts))
		}
		return x * min(1, 6-t/lasts)
	})
}

// crack is the noise of the blow itself.
func crack(seed uint64, hz, lasts float64) wave {
	return noise(seed, 7*lasts).around(steady(hz), 0.9).times(dying(lasts))
}

func knock(hz, lasts float64) wave {
	return ring(hz, lasts, 0.06, mode{1, 1, 1}, mode{1.83, 0.55, 0.6}, mode{2.97, 0.35, 0.4}, mode{4.6, 0.15, 0.25}).
		with(0, 0.9, crack(uint64(hz), 4*hz, 0.003))
}

// place is a pebble set down on a wooden board.
func place() wave { return knock(470, 0.02).inCourtyard() }

// step is a pebble lifted, pushed through the dust and let go.
func step() wave {
	dust := noise(8, 0.1).around(through(at{0, 1300}, at{0.1, 2300}), 1.6).times(through(at{0, 0}, at{0.04, 1}, at{0.1, 0}))
	return wave{}.with(0, 0.4, knock(690, 0.009)).with(0, 0.4, dust).with(0.09, 1, knock(385, 0.02))
}

// tick is a wood block.
func tick() wave {
	return ring(2*ga, 0.018, 0, mode{1, 1, 1}, mode{1.47, 0.3, 0.5}, mode{2.6, 0.2, 0.3}).with(0, 0.5, crack(9, 3500, 0.002))
}

// turn is two bowls of a jal tarang.
func turn() wave {
	bowl := func(hz float64) wave {
		return ring(hz, 0.085, 0, mode{1, 1, 1}, mode{1.006, 0.4, 1}, mode{2.71, 0.3, 0.5}, mode{5.1, 0.1, 0.2})
	}
	return bowl(pa).with(0.13, 1, bowl(2*sa))
}

// trap is a bamboo gate that rattles down, slams and is bolted.
func trap() (w wave) {
	for i, start := range []float64{0, 0.06, 0.11, 0.15, 0.183, 0.21} {
		w = w.with(start, 0.3+0.03*float64(i), knock(1050-75*float64(i), 0.008))
	}
	slam := knock(150, 0.06).with(0, 0.7, knock(335, 0.04)).with(0, 1.6, crack(10, 900, 0.03)).driven(2)
	bolt := ring(1480, 0.05, 0, mode{1, 1, 1}, mode{1.58, 0.7, 0.8}, mode{2.43, 0.5, 0.6}, mode{3.7, 0.3, 0.4}).with(0, 2, crack(11, 3800, 0.004))
	return w.with(0.245, 1.3, slam).with(0.42, 0.1, bolt).with(0.465, 0.24, bolt).inCourtyard()
}

// skin has the modes of a round drumhead.
func skin() []mode {
	return []mode{{1, 1, 1}, {1.59, 0.6, 0.6}, {2.14, 0.5, 0.5}, {2.3, 0.35, 0.45}, {2.65, 0.3, 0.35}, {2.92, 0.3, 0.3}, {3.5, 0.2, 0.25}, {4.15, 0.15, 0.2}}
}

// dagga is the dhol's bass head, under a heavy curved stick.
func dagga(seed uint64) wave {
	return ring(88, 0.11, 0.7, skin()...).with(0, 2.2, crack(seed, 650, 0.012)).driven(2.6)
}

// tilli is its tight head, under a cane that slaps along its whole length.
func tilli(seed uint64) wave {
	return ring(470+float64(seed%5)*4, 0.04, 0.08, skin()...).with(0, 6, crack(seed, 3200, 0.009)).driven(1.6)
}

// chimta is the brass discs on a pair of tongs.
func chimta(seed uint64) wave {
	return noise(seed, 0.25).voiced(formant{steady(4300), 25, 1}, formant{steady(5900), 25, 1}, formant{steady(7600), 25, 0.8}).
		times(dying(0.04)).driven(1)
}

// beat is the dhol's, in seconds. Its second half comes late, which is the swing of bhangra.
const beat, swing = 0.3, 0.63

// dhol plays strokes, two to a beat: dha is both heads, na the tight one, ge the bass, tir two light taps, and - a rest.
func dhol(strokes string) (w wave) {
	for i, stroke := range strings.Fields(strokes) {
		start, seed := beat*(float64(i/2)+swing*float64(i%2)), uint64(20+i)
		force := 1 - 0.25*float64(i%2)
		switch stroke {
		case "dha":
			w = w.with(start, force, dagga(seed)).with(start+0.004, 0.75*force, tilli(seed)).with(start, 0.22, chimta(seed))
		case "ge":
			w = w.with(start, force, dagga(seed))
		case "na":
			w = w.with(start, 0.75*force, tilli(seed))
		case "tir":
			w = w.with(start, 0.6, tilli(seed)).with(start+beat/4.5, 0.45, tilli(seed+1))
		}
	}
	return w
}

// The chaal is bhangra's own rhythm, and a tihai ends on the third of three like phrases.
const chaal, tihai = "dha na na na na dha dha na ", "dha na dha na dha"

func win() wave { return dhol(chaal + tihai).inCourtyard() }

// podium is a roll, and then the dhol with a shehnai over it.
func podium() wave {
	tune := shehnai(
		note{ga, beat}, note{pa, beat}, note{dha, beat * swing}, note{pa, beat * (1 - swing)}, note{dha, beat},
		note{2 * sa, beat}, note{dha, beat}, note{pa, beat * swing}, note{dha, beat * (1 - swing)}, note{2 * re, beat},
		note{2 * sa, 4 * beat},
	)
	return dhol("tir tir tir ge "+chaal+chaal+tihai).with(2*beat, 0.4, tune).inCourtyard()
}
