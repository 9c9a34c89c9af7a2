package cec

import (
	"time"

	"github.com/mandlibox/mandlibox/internal/view/scene"
)

// Logical addresses.
const (
	theTV = 0
	// everyone is the destination of a broadcast, and the sender's address until it has one of its own.
	everyone = 15
)

// Opcodes, from linux/cec.h. The kernel itself answers for the box's name, address and version.
const (
	featureAbort        = 0x00
	imageViewOn         = 0x04
	standby             = 0x36
	keyPressed          = 0x44
	keyReleased         = 0x45
	routingChange       = 0x80
	routingInformation  = 0x81
	activeSource        = 0x82
	requestActiveSource = 0x85
	setStreamPath       = 0x86
	menuRequest         = 0x8d
	menuStatus          = 0x8e
	givePowerStatus     = 0x8f
	reportPowerStatus   = 0x90
)

// Operands.
const (
	powerOn       = 0
	menuActivated = 0
	unrecognised  = 0
)

const (
	// wishLasts is how long a TV may take to wake. After that, a tap on "Show on the TV" is forgotten.
	wishLasts = 30 * time.Second
	// A key that is held is sent again within this time.
	repeatWithin = 550 * time.Millisecond
	// stepEvery is how fast a held key steps.
	stepEvery = 350 * time.Millisecond
)

// message is a header, which has the sender and the destination, an opcode and its operands.
type message []byte

// place is where an adapter is on the bus.
type place struct {
	// physical is the path of inputs from the TV, such as 0x2000 for its second.
	physical uint16
	logical  byte
}

func (p place) claimed() bool { return p.logical != everyone }

// source is the box as one of a TV's inputs. It does no I/O: each method returns what to send.
// Only show begins a wish, and without a wish it asks nothing of the TV.
type source struct {
	place
	// active says that the TV is showing this input.
	active    bool
	wishUntil time.Time
	// waking says that the TV was not yet on when it was asked for its input.
	waking bool

	held              byte
	heldAt, steppedAt time.Time
}

func newSource() *source { return &source{place: place{logical: everyone}} }

func (s *source) to(destination byte, body ...byte) message {
	return append(message{s.logical<<4 | destination}, body...)
}

func (s *source) wishing(now time.Time) bool { return now.Before(s.wishUntil) }

// show wakes the TV and takes its input.
func (s *source) show(now time.Time) []message {
	s.wishUntil, s.waking = now.Add(wishLasts), false
	return s.wake()
}

func (s *source) wake() []message {
	out := []message{s.to(theTV, imageViewOn)}
	// Some TVs look unplugged while they sleep. They hear this much, and the rest follows in moved.
	if s.claimed() {
		out = append(out, s.announce()...)
	}
	return out
}

// announce also says that the box has a menu, without which some TVs keep the keys to themselves.
func (s *source) announce() []message {
	s.active = true
	return []message{
		s.to(everyone, activeSource, byte(s.physical>>8), byte(s.physical)),
		s.to(theTV, menuStatus, menuActivated),
	}
}

// moved takes in a plug going in or out. What the TV shows is then unknown.
func (s *source) moved(now time.Time, p place) []message {
	s.place, s.active = p, false
	if s.claimed() && s.wishing(now) {
		return s.wake()
	}
	return nil
}

// poll asks a TV that was told to wake whether it has. One that is still starting forgets what it hears.
func (s *source) poll(now time.Time) []message {
	if s.claimed() && s.wishing(now) {
		return []message{s.to(theTV, givePowerStatus)}
	}
	return nil
}

// hear takes in a message from the bus, which may be a key of the remote.
func (s *source) hear(now time.Time, m message) (answer []message, key scene.Key) {
	if len(m) < 2 || !s.claimed() {
		return nil, ""
	}
	sender, direct, opcode, operands := m[0]>>4, m[0]&15 != everyone, m[1], m[2:]
	switch {
	case opcode == standby:
		s.active, s.wishUntil = false, time.Time{}
	case !direct:
		return s.hearBroadcast(opcode, operands), ""
	case opcode == keyPressed && len(operands) > 0:
		return nil, s.press(now, operands[0])
	case opcode == keyReleased:
		s.heldAt = time.Time{}
	case opcode == reportPowerStatus && len(operands) > 0:
		if sender == theTV && s.wishing(now) {
			return s.hearPower(operands[0] == powerOn), ""
		}
	case opcode == featureAbort:
		if sender == theTV && len(operands) > 0 && operands[0] == givePowerStatus {
			s.wishUntil = time.Time{}
		}
	case sender == everyone: // There is nobody to answer.
	case opcode == givePowerStatus:
		return []message{s.to(sender, reportPowerStatus, powerOn)}, ""
	case opcode == menuRequest:
		return []message{s.to(sender, menuStatus, menuActivated)}, ""
	default:
		return []message{s.to(sender, featureAbort, opcode, unrecognised)}, ""
	}
	return nil, ""
}

func (s *source) hearPower(on bool) []message {
	if !on {
		s.waking = true
		return nil
	}
	// A TV may wake on the input that it had last.
	if s.wishUntil = (time.Time{}); s.waking || !s.active {
		return s.announce()
	}
	return nil
}

func (s *source) hearBroadcast(opcode byte, operands []byte) []message {
	if opcode == routingChange && len(operands) >= 2 {
		operands = operands[2:] // past the input that was left
	}
	switch opcode {
	case requestActiveSource:
		if s.active {
			return s.announce()
		}
	case activeSource:
		s.active = false
	case setStreamPath, routingChange, routingInformation: // Someone has chosen an input on the TV.
		if s.active = false; len(operands) >= 2 && uint16(operands[0])<<8|uint16(operands[1]) == s.physical {
			return s.announce()
		}
	}
	return nil
}

// press lets Left and Right repeat while they are held. The other keys would only flicker.
func (s *source) press(now time.Time, code byte) scene.Key {
	key := keyOf(code)
	repeated := code == s.held && now.Sub(s.heldAt) < repeatWithin
	s.held, s.heldAt = code, now
	if repeated && (key != scene.KeyLeft && key != scene.KeyRight || now.Sub(s.steppedAt) < stepEvery) {
		return ""
	}
	s.steppedAt = now
	return key
}

func keyOf(code byte) scene.Key {
	switch code {
	case 0x00, 0x2b: // Select, Enter
		return scene.KeyOK
	case 0x01:
		return scene.KeyUp
	case 0x02:
		return scene.KeyDown
	case 0x03, 0x48, 0x4c: // Left, Rewind, Backward
		return scene.KeyLeft
	case 0x04, 0x49, 0x4b: // Right, Fast forward, Forward
		return scene.KeyRight
	case 0x0d:
		return scene.KeyBack
	}
	return ""
}
