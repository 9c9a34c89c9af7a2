package sound

import (
	"encoding/binary"
	"fmt"
	"math"
	"slices"
	"testing"
	"testing/fstest"

	"github.com/mandlibox/mandlibox/internal/assets"
)

func TestWhereTheSoundGoes(t *testing.T) {
	machine := func(cards []string, statuses ...string) fstest.MapFS {
		root := fstest.MapFS{}
		for i, card := range cards {
			root[fmt.Sprintf("sys/class/sound/card%d/id", i)] = &fstest.MapFile{Data: []byte(card + "\n")}
		}
		for i, status := range statuses {
			root[fmt.Sprintf("sys/class/drm/card1-HDMI-A-%d/status", i+1)] = &fstest.MapFile{Data: []byte(status + "\n")}
		}
		return root
	}
	pi4 := []string{"Headphones", "vc4hdmi0", "vc4hdmi1"}
	for _, c := range []struct {
		name     string
		where    Where
		root     fstest.MapFS
		attached bool
		want     string
	}{
		{"a Pi 3", Auto, machine([]string{"vc4hdmi"}, "connected"), true, "[hdmi:CARD=vc4hdmi]"},
		{"a Pi 4's second port", Auto, machine(pi4, "disconnected", "connected"), true, "[hdmi:CARD=vc4hdmi1]"},
		{"two TVs", Auto, machine(pi4, "connected", "connected"), true, "[hdmi:CARD=vc4hdmi0 hdmi:CARD=vc4hdmi1]"},
		{"no TV", Auto, machine(pi4, "disconnected", "disconnected"), true, "[]"},
		{"a Pi with a desktop", Auto, machine(pi4, "connected"), false, "[]"},
		{"a laptop", Auto, machine([]string{"PCH"}, "connected"), true, "[]"},
		{"off", Off, machine(pi4, "connected"), true, "[]"},
		{"the owner's choice", "plughw:1", machine(nil), false, "[plughw:1]"},
	} {
		if got := fmt.Sprint(c.where.devices(c.root, c.attached)); got != c.want {
			t.Errorf("%s: got %s, want %s", c.name, got, c.want)
		}
	}
}

func load(t *testing.T, name string) []int16 {
	t.Helper()
	samples, err := assets.Sound(name)
	if err != nil {
		t.Fatal(err)
	}
	return samples
}

// own picks out the frames that are a sound's own, and not those between them.
func own(t *testing.T, frames []byte) (samples []int16) {
	t.Helper()
	for pair := range slices.Chunk(frames, 2*frameSize) {
		left, right := binary.LittleEndian.Uint16(pair[4:]), binary.LittleEndian.Uint16(pair[6:])
		if left != right {
			t.Fatal("the channels differ")
		}
		samples = append(samples, int16(left))
	}
	return samples
}

// holds reports whether got begins with the sound, give or take the hush and rounding.
func holds(got []int16, want func(i int) float64, length int) bool {
	for i := range length {
		if i >= len(got) || math.Abs(float64(got[i])-want(i)) > 3 {
			return false
		}
	}
	return true
}

func TestTheLoudestSoundIsUntouchedAloneAndNeverClipsInCompany(t *testing.T) {
	dhol := load(t, "win")
	frames := mix(nil, dhol, 1)
	if !holds(own(t, frames), func(i int) float64 { return float64(dhol[i]) }, len(dhol)) {
		t.Error("the dhol was changed")
	}
	for i, sample := range own(t, mix(mix(frames, dhol, 1), dhol, 1)) {
		if sample == math.MaxInt16 || sample == math.MinInt16 || int(sample)*int(dhol[i]) < 0 {
			t.Fatalf("three times %d came out as %d", dhol[i], sample)
		}
	}
}

func TestHushIsNeitherHeardNorSilent(t *testing.T) {
	if samples := own(t, hush(nil, second)); slices.Min(samples) != 0 || slices.Max(samples) != 1 {
		t.Errorf("it runs from %d to %d", slices.Min(samples), slices.Max(samples))
	}
}
