package owner

import (
	"crypto/rand"
	"crypto/sha256"
	"crypto/subtle"
	"errors"
	"maps"
	"sync"
	"time"

	"github.com/mandlibox/mandlibox/internal/view"
)

// AccessTime is how long a PIN opens the page for: enough for several tries
// at a Wi-Fi network, and little enough for a phone that is then handed round.
const AccessTime = 30 * time.Minute

// Why the gate stays shut.
var (
	ErrWrongPIN       = errors.New("that is not the PIN")
	ErrWrongCode      = errors.New("that is not the code that the box shows now")
	ErrTooManyGuesses = errors.New(`too many wrong PINs; try later, or send with the PIN the "code" that the attached screen and "mandlibox pin" show`)
)

// Gate lets in whoever knows the PIN, for a while. A restart locks everyone out.
type Gate struct {
	dir string

	mu      sync.Mutex // guards the fields below, and makes guesses take turns
	tickets map[[sha256.Size]byte]ticket
	guesses guesses
	code    code
}

type ticket struct {
	pin     string // the one that it was given for
	expires time.Time
}

// NewGate guards with the PIN in a data directory. It calls show with the code
// for the attached screen, or with nil to take that away.
func NewGate(dir string, show func(*view.OwnerCode)) *Gate {
	return &Gate{dir: dir, tickets: map[[sha256.Size]byte]ticket{}, code: code{digits: randomDigits(codeDigits), show: show}}
}

// Unlock exchanges the PIN for a token. Past the limits it refuses the right PIN too,
// unless it comes with the code, which the screen then shows.
func (g *Gate) Unlock(from, guess, code string) (token string, err error) {
	g.mu.Lock()
	defer g.mu.Unlock()
	pin, err := PIN(g.dir)
	if err != nil {
		return "", err
	}
	if g.guesses.pin != pin {
		g.guesses = newGuesses(pin)
	}
	if code == "" {
		err = g.tryWithinLimits(from, guess, pin)
	} else {
		err = g.tryWithCode(code, guess, pin)
	}
	if err != nil {
		return "", err
	}
	g.guesses.forgive(from)
	return g.admit(pin), nil
}

func (g *Gate) tryWithinLimits(from, guess, pin string) error {
	if !g.guesses.allow(from) {
		g.showCodeAWhile()
		return ErrTooManyGuesses
	}
	if !matches(guess, pin) {
		g.guesses.wrong(from)
		return ErrWrongPIN
	}
	return nil
}

func (g *Gate) tryWithCode(code, guess, pin string) error {
	if !matches(code, g.code.digits) {
		g.showCodeAWhile()
		return ErrWrongCode
	}
	if !matches(guess, pin) {
		g.code.wrongPIN()
		return ErrWrongPIN
	}
	g.code.used()
	return nil
}

// OfferSetUp says whether the box has no owner yet, so that the code alone lets someone in.
func (g *Gate) OfferSetUp(offered bool) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.code.setUp != offered {
		g.code.setUp = offered
		g.code.replace()
	}
}

// UnlockForSetUp exchanges the code for a token, while set-up is on offer.
func (g *Gate) UnlockForSetUp(code string) (token string, err error) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if !g.code.setUp || !matches(code, g.code.digits) {
		return "", ErrWrongCode
	}
	pin, err := PIN(g.dir)
	if err != nil {
		return "", err
	}
	return g.admit(pin), nil
}

// Code is what the screen shows or would show, for a command on the box's own machine.
// It is empty unless somebody has lately been kept out for want of it.
func (g *Gate) Code() string {
	g.mu.Lock()
	defer g.mu.Unlock()
	if !g.code.wanted() {
		return ""
	}
	return g.code.digits
}

// Admits reports whether a token is still good.
func (g *Gate) Admits(token string) bool {
	g.mu.Lock()
	defer g.mu.Unlock()
	t, known := g.tickets[sha256.Sum256([]byte(token))]
	if !known || time.Now().After(t.expires) {
		return false
	}
	pin, err := PIN(g.dir)
	return err == nil && pin == t.pin
}

// Lock ends a token's access.
func (g *Gate) Lock(token string) {
	g.mu.Lock()
	defer g.mu.Unlock()
	delete(g.tickets, sha256.Sum256([]byte(token)))
}

func (g *Gate) admit(pin string) (token string) {
	maps.DeleteFunc(g.tickets, func(_ [sha256.Size]byte, t ticket) bool { return time.Now().After(t.expires) })
	token = rand.Text()
	g.tickets[sha256.Sum256([]byte(token))] = ticket{pin, time.Now().Add(AccessTime)}
	return token
}

func (g *Gate) showCodeAWhile() {
	if g.code.hide == nil {
		g.code.hide = time.AfterFunc(codeTime, func() {
			g.mu.Lock()
			defer g.mu.Unlock()
			g.code.publish()
		})
	}
	g.code.want()
}

func matches(typed, secret string) bool {
	return subtle.ConstantTimeCompare([]byte(plainDigits(typed)), []byte(secret)) == 1
}
