package assets

import (
	"embed"
	"encoding/binary"
)

// SoundRate is how many samples a sound has in a second.
const SoundRate = 24000

//go:embed sounds/*.wav
var sounds embed.FS

// Sound returns the samples of a sound, such as "bleat". They are made by sounds/synth.
func Sound(name string) ([]int16, error) {
	const header = 44
	file, err := sounds.ReadFile("sounds/" + name + ".wav")
	if err != nil {
		return nil, err
	}
	samples := make([]int16, (len(file)-header)/2)
	_, err = binary.Decode(file[header:], binary.LittleEndian, samples)
	return samples, err
}
