package scene

import "time"

// Key is a key of a TV's remote.
type Key string

// The keys.
const (
	KeyLeft  Key = "left"
	KeyRight Key = "right"
	KeyUp    Key = "up"
	KeyDown  Key = "down"
	KeyOK    Key = "ok"
	KeyBack  Key = "back"
)

// Press takes in a key of this TV's remote.
func (d *Director) Press(now time.Time, _ Key) {
	d.activeAt = now
}
