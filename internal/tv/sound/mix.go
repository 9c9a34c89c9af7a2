package sound

import (
	"encoding/binary"
	"math"
	"slices"

	"github.com/mandlibox/mandlibox/internal/assets"
)

// Every HDMI TV takes two channels of 16 bits at 48 kHz, so ALSA has nothing to convert.
const (
	rate      = 2 * assets.SoundRate
	frameSize = 4
	second    = rate * frameSize
)

// hush pads frames to a size with a flutter in the last bit. Nobody hears it, but on true silence
// some TVs and soundbars switch their amplifier off. Noise would do too, but costs ALSA more to encode.
func hush(frames []byte, size int) []byte {
	frames = slices.Grow(frames, max(0, size-len(frames)))
	for len(frames) < size {
		bit := uint32(len(frames)/frameSize/2) & 1
		frames = binary.LittleEndian.AppendUint32(frames, bit<<16|bit)
	}
	return frames
}

// mix adds a sound to the start of frames, at twice its own rate.
func mix(frames []byte, sound []int16, gain float64) []byte {
	frames = hush(frames, 2*len(sound)*frameSize)
	var last float64
	for i, sample := range sound {
		next := gain * float64(sample)
		add(frames[2*i*frameSize:], (last+next)/2)
		add(frames[(2*i+1)*frameSize:], next)
		last = next
	}
	return frames
}

// add rounds off what would clip. No sound reaches the knee alone.
func add(frame []byte, x float64) {
	const knee, room = 0.86 * math.MaxInt16, 0.13 * math.MaxInt16
	x += float64(int16(binary.LittleEndian.Uint16(frame)))
	if over := math.Abs(x) - knee; over > 0 {
		x = math.Copysign(knee+room*math.Tanh(over/room), x)
	}
	binary.LittleEndian.PutUint32(frame, uint32(uint16(int16(x)))*0x10001)
}
