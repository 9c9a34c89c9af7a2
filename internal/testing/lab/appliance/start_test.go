//go:build lab && slow

package appliance

import (
	"image"
	"slices"
	"time"
)

// sight is what someone on the sofa would say is on the TV.
type sight string

const (
	blackness sight = "nothing"
	bootText  sight = "text"
	splash    sight = "splash"
	somePage  sight = "a page"
	qrCode    sight = "a code"
)

// watchTheStart looks at the screen until it has a QR code, and tells when each thing came.
func (n *newcomers) watchTheStart() {
	began := time.Now()
	var seen []sight
	n.Await("a code on the screen", func() bool {
		at, effort, picture := time.Since(began), n.Effort(), n.Screendump()
		now := glance(picture)
		if now == somePage && n.scan(n.keep(string(qrCode), picture)).url != "" {
			now = qrCode
		}
		if len(seen) == 0 || now != seen[len(seen)-1] {
			seen = append(seen, now)
			n.keep(string(now), picture)
			n.t.Logf("%s after %.0f s, and %.0f s of the processor", now, at.Seconds(), effort.Seconds())
		}
		time.Sleep(time.Second)
		return now == qrCode
	})
	if first := slices.Index(seen, splash); first < 0 || slices.Contains(seen[first:], blackness) || slices.Contains(seen, bootText) {
		n.t.Errorf("the screen showed %q", seen)
	}
}

// glance goes by colour: the console is grey on black, and the splash leaves the top of the floor bare.
func glance(picture image.Image) sight {
	size, floor := picture.Bounds().Size(), picture.At(0, 0)
	if red, _, blue, _ := floor.RGBA(); red > blue {
		if picture.At(size.X/3, size.Y/8) == floor && picture.At(size.X/2, size.Y/8) == floor {
			return splash
		}
		return somePage
	}
	for y := range size.Y {
		for x := range size.X {
			if red, _, _, _ := picture.At(x, y).RGBA(); red > 0 {
				return bootText
			}
		}
	}
	return blackness
}
