//go:build lab

package hdmi

import (
	"encoding/binary"
	"fmt"
	"math"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/mandlibox/mandlibox/internal/assets"
)

const (
	frameSize = 4
	rate      = 2 * assets.SoundRate
	// gap is the quiet that parts two sounds, in frames.
	gap = rate / 4
)

// ear names the sounds in a recording that is still growing.
type ear struct {
	t *testing.T
	// tape returns the recording from a byte on.
	tape func(from int) []byte
	read int
	// left is the left channel, from the end of the last sound.
	left []int16
}

func (e *ear) expect(what string, want ...string) {
	e.t.Helper()
	for _, sound := range want {
		if got := e.next(); got != sound {
			e.t.Errorf("%s sounded as %q, want %q", what, got, sound)
		}
	}
}

// next waits for a sound to come and end.
func (e *ear) next() string {
	e.t.Helper()
	loud := func(x int16) bool { return x > 2 || x < -2 }
	for began := time.Now(); time.Since(began) < time.Minute; time.Sleep(100 * time.Millisecond) {
		e.record()
		start := slices.IndexFunc(e.left, loud)
		for i, last := start, start; start >= 0 && i < len(e.left); i++ {
			if loud(e.left[i]) {
				last = i
			} else if i-last > gap {
				sound := e.left[start:i]
				e.left = e.left[i:]
				return e.name(sound)
			}
		}
	}
	e.t.Fatalf("no sound came and ended in a recording of %d s; it ends with %v", e.read/frameSize/rate, e.left[max(0, len(e.left)-20):])
	return ""
}

// record leaves out true silence. The box never sends any: it is an emulated machine that has fallen behind.
func (e *ear) record() {
	frames := e.tape(e.read)
	for frame := range slices.Chunk(frames[:len(frames)/frameSize*frameSize], frameSize) {
		const dropout = 32
		e.read += frameSize
		x := int16(binary.LittleEndian.Uint16(frame))
		if x != 0 || len(e.left) < dropout || slices.ContainsFunc(e.left[len(e.left)-dropout:], func(x int16) bool { return x != 0 }) {
			e.left = append(e.left, x)
		}
	}
}

// name is that of each sound that was heard, with its volume unless that is full.
func (e *ear) name(heard []int16) string {
	files, _ := filepath.Glob("../../../assets/sounds/*.wav")
	var names []string
	for _, file := range files {
		name := strings.TrimSuffix(filepath.Base(file), ".wav")
		samples, err := assets.Sound(name)
		must(e.t, err)
		for volume, gain := range map[string]float64{"": 1, " at 2": 4.0 / 9, " at 1": 1.0 / 9} {
			if whole(heard, samples, gain) {
				names = append(names, name+volume)
			}
		}
	}
	if len(names) == 0 {
		return fmt.Sprintf("%d ms of something else", 1000*len(heard)/rate)
	}
	return strings.Join(names, " and ")
}

// whole reports whether the sound's beginning was heard, sample for sample, and nearly all
// of ten more pieces from along it. An emulated machine may stumble in the middle of one.
func whole(heard, sound []int16, gain float64) bool {
	const piece, pieces = 24, 10
	has := func(from int) bool {
		for at := range len(heard) - 2*piece {
			i := 0
			for i < piece && math.Abs(float64(heard[at+2*i])-gain*float64(sound[from+i])) < 3 {
				i++
			}
			if i == piece {
				return true
			}
		}
		return false
	}
	start := slices.IndexFunc(sound, func(x int16) bool { return x > 100 || x < -100 })
	if !has(start) {
		return false
	}
	found := 0
	for i := range pieces {
		if has(start + (i+1)*(len(sound)*3/4)/pieces) {
			found++
		}
	}
	return found >= pieces-2
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
