// Synth makes the game's sounds, which both TVs and the phones play, and writes
// them to the folder above. Nothing in them is recorded.
package main

//go:generate go run .

import (
	"encoding/binary"
	"log"
	"math"
	"os"
	"path/filepath"

	"github.com/mandlibox/mandlibox/internal/assets"
)

const rate = assets.SoundRate

// sound is one file. Its loudness is in dB below full scale, as wave.loudness measures it.
type sound struct {
	name     string
	loudness float64
	make     func() wave
}

// What is heard at every move is quiet, and what the room should look up for is loud.
func sounds() []sound {
	return []sound{
		{"place", -23, place},
		{"step", -24, step},
		{"tick", -21, tick},
		{"turn", -18, turn},
		{"bleat", -16, bleat},
		{"capture", -13, roar},
		{"trap", -16, trap},
		{"called", -15, call},
		{"draw", -18, draw},
		{"win", -14, win},
		{"podium", -14, podium},
	}
}

func main() {
	for _, s := range sounds() {
		if err := os.WriteFile(filepath.Join("..", s.name+".wav"), wav(s.master()), 0o644); err != nil { //nolint:gosec // It is source.
			log.Fatal(err)
		}
	}
}

// master brings a sound to its loudness, with room to spare at its peaks and no click at either end.
func (s sound) master() wave {
	const ceiling, fadeIn, fadeOut = 0.75, 0.001, 0.03
	raw := s.make().above(55)
	for faint := raw.peak() / 2000; math.Abs(raw[len(raw)-1]) < faint; {
		raw = raw[:len(raw)-1]
	}
	limited := func(gain float64) wave {
		return raw.shape(func(_, x float64) float64 { return ceiling * math.Tanh(gain*x) }).above(15)
	}
	// Rounding off the peaks takes some loudness away, which the next pass gives back.
	gain := 1 / raw.peak()
	for range 5 {
		gain *= math.Pow(10, (s.loudness-limited(gain).loudness())/20)
	}
	return limited(gain).times(func(t float64) float64 { return min(1, t/fadeIn, (raw.seconds()-t)/fadeOut) })
}

// wav is a file of one channel of 16-bit samples, which every browser decodes.
func wav(w wave) []byte {
	le, size := binary.LittleEndian, uint32(2*len(w))
	file := append(le.AppendUint32([]byte("RIFF"), 36+size), "WAVEfmt "...)
	file = le.AppendUint32(file, 16)
	file = le.AppendUint16(le.AppendUint16(file, 1), 1) // PCM, mono
	file = le.AppendUint32(le.AppendUint32(file, rate), 2*rate)
	file = le.AppendUint16(le.AppendUint16(file, 2), 16)
	file = le.AppendUint32(append(file, "data"...), size)
	for _, x := range w {
		file = le.AppendUint16(file, uint16(int16(math.Round(x*math.MaxInt16))))
	}
	return file
}
