package owner

import (
	"maps"
	"time"

	"github.com/mandlibox/mandlibox/internal/plumbing/limit"
)

// An address waits longer and longer, so that a roomful of phones that keep guessing cannot
// use up the box's allowance. That allowance is for a phone that keeps changing its address.
const (
	phoneGuesses = 5
	firstWait    = 5 * time.Minute
	doublings    = 6 // to five hours and twenty minutes
	forgetAfter  = 24 * time.Hour

	boxGuesses    = 200
	boxGuessEvery = 2 * time.Minute // half of all PINs take two years
	wholeBox      = "box"
)

// guesses counts the wrong ones at one PIN. A new PIN starts afresh.
type guesses struct {
	pin    string
	box    *limit.Rate
	phones map[string]guesser
}

type guesser struct {
	wrong int
	last  time.Time
}

func newGuesses(pin string) guesses {
	return guesses{pin, limit.NewRate(boxGuesses, boxGuessEvery), map[string]guesser{}}
}

func (g guesses) allow(from string) bool {
	phone := g.phones[from]
	waited := phone.wrong < phoneGuesses || time.Since(phone.last) >= firstWait<<min(phone.wrong-phoneGuesses, doublings)
	return waited && g.box.Has(wholeBox)
}

func (g guesses) wrong(from string) {
	maps.DeleteFunc(g.phones, func(_ string, phone guesser) bool { return time.Since(phone.last) > forgetAfter })
	g.phones[from] = guesser{g.phones[from].wrong + 1, time.Now()}
	g.box.Allow(wholeBox)
}

func (g guesses) forgive(from string) { delete(g.phones, from) }
