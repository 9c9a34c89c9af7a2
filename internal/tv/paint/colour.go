package paint

import (
	"fmt"
	"strconv"
	"strings"
)

// Colour is 0xAARRGGBB, with the alpha already multiplied in.
type Colour uint32

// Opaque is the alpha, or opacity, that hides what is beneath.
const Opaque = 0xff

// UnmarshalText reads "#rrggbb", or "none" for no colour.
func (c *Colour) UnmarshalText(text []byte) error {
	if string(text) == "none" {
		*c = 0
		return nil
	}
	digits, ok := strings.CutPrefix(string(text), "#")
	rgb, err := strconv.ParseUint(digits, 16, 32)
	if !ok || len(digits) != 6 || err != nil {
		return fmt.Errorf("colour %q is not #rrggbb", text)
	}
	*c = Colour(rgb) | Opaque<<24
	return nil
}

// Faded returns the colour at an opacity from 0 to 1.
func (c Colour) Faded(opacity float64) Colour { return c.scaled(uint8(opacity * Opaque)) }

// scaled multiplies all four channels by k/255, two at a time.
func (c Colour) scaled(k uint8) Colour {
	const alternate = 0x00ff00ff
	factor := Colour(k) + Colour(k>>7)
	return (c&alternate*factor>>8)&alternate | (c>>8&alternate*factor)&^alternate
}

func (c Colour) alpha() uint8 { return uint8(c >> 24) }

func (c Colour) over(under Colour) Colour {
	return c + under - under.scaledUp(c.alpha())
}

// scaledUp is scaled, rounded up, so that over never carries between channels
// and what was opaque stays so.
func (c Colour) scaledUp(k uint8) Colour {
	const alternate = 0x00ff00ff
	factor := Colour(k)
	return ((c&alternate*factor+alternate)>>8)&alternate | (c>>8&alternate*factor+alternate)&^alternate
}
