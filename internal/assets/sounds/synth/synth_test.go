package main

import (
	"math"
	"os"
	"slices"
	"testing"

	"github.com/mandlibox/mandlibox/internal/assets"
)

// shipped is a sound as the box and the pages have it.
func shipped(t *testing.T, name string) wave {
	t.Helper()
	samples, err := assets.Sound(name)
	if err != nil {
		t.Fatal(err)
	}
	w := make(wave, len(samples))
	for i, sample := range samples {
		w[i] = float64(sample) / math.MaxInt16
	}
	return w
}

func TestTheFilesAreWhatTheCodeMakes(t *testing.T) {
	for _, s := range sounds() {
		made, file := s.master(), shipped(t, s.name)
		// Processors round differently, so the last bit may differ.
		if len(made) != len(file) || file.with(0, -1, made).peak() > 2.0/math.MaxInt16 {
			t.Errorf("%s.wav is stale: go generate ./internal/assets/sounds/synth", s.name)
		}
	}
	if entries, _ := os.ReadDir(".."); len(entries) != len(sounds())+1 {
		t.Errorf("the folder holds more than these sounds and their source: %v", entries)
	}
}

func TestLevels(t *testing.T) {
	decibels := func(x float64) float64 { return 20 * math.Log10(x) }
	for _, s := range sounds() {
		w := shipped(t, s.name)
		var sum float64
		for _, x := range w {
			sum += x
		}
		onset := float64(slices.IndexFunc(w, func(x float64) bool { return math.Abs(x) > w.peak()/10 })) / rate
		// How much of it is left in a speaker with nothing at all below 400 Hz.
		tinny := w.above(400).above(400).loudness() - w.loudness()
		t.Logf("%-8s %.2f s, peak %.1f dB, loudness %.1f dB, %.1f dB on a tiny speaker", s.name, w.seconds(), decibels(w.peak()), w.loudness(), tinny)

		for fault, found := range map[string]bool{
			"comes within 1.5 dB of clipping":    decibels(w.peak()) > -1.5,
			"misses its loudness":                math.Abs(w.loudness()-s.loudness) > 0.5,
			"is lost on a small speaker":         tinny < -6,
			"starts with a click":                w[0] != 0 || math.Abs(w[1]) > 0.03,
			"ends with a click":                  w[len(w)-rate/500:].peak() > 0.002,
			"pushes the speaker's cone one way":  math.Abs(sum)/float64(len(w)) > 0.003,
			"is slow to start, so it seems late": onset > 0.02,
		} {
			if found {
				t.Errorf("%s %s", s.name, fault)
			}
		}
	}
}
