package owner

import (
	"time"

	"github.com/mandlibox/mandlibox/internal/view"
)

const (
	// codeDigits makes the code too long to guess (years at 10,000 a second),
	// so it needs no limit that a guesser could use up.
	codeDigits = 12
	// codeTries is how many wrong PINs one code is good for, since guests see the screen too.
	codeTries = 5
	// codeTime is how long the screen shows it after someone was kept out.
	codeTime = 10 * time.Minute
)

// code proves that someone is at the box: only the attached screen and the box's own shell show it.
type code struct {
	digits string
	tries  int
	setUp  bool
	// until is when a lock-out stops showing it, and hide goes off then.
	until time.Time
	hide  *time.Timer

	show  func(*view.OwnerCode)
	shown view.OwnerCode
}

func (c *code) wanted() bool { return time.Now().Before(c.until) }

func (c *code) want() {
	c.until = time.Now().Add(codeTime)
	c.hide.Reset(codeTime)
	c.publish()
}

func (c *code) wrongPIN() {
	if c.tries++; c.tries == codeTries {
		c.replace()
	}
}

func (c *code) used() {
	c.until = time.Time{}
	c.replace()
}

func (c *code) replace() {
	c.digits, c.tries = randomDigits(codeDigits), 0
	c.publish()
}

// publish tells only of a change, so that a flood of guesses wakes no screen.
func (c *code) publish() {
	var due view.OwnerCode
	if c.setUp || c.wanted() {
		due = view.OwnerCode{Digits: c.digits, SetUp: c.setUp}
	}
	switch {
	case due == c.shown:
	case due.Digits == "":
		c.show(nil)
	default:
		c.show(&due)
	}
	c.shown = due
}
