package owner

import (
	"crypto/rand"
	"crypto/sha256"
	"crypto/subtle"
	"errors"
	"maps"
	"sync"
	"time"

	"github.com/mandlibox/mandlibox/internal/plumbing/limit"
)

// AccessTime is how long a PIN opens the page for: enough for several tries
// at a Wi-Fi network, and little enough for a phone that is then handed round.
const AccessTime = 30 * time.Minute

// Wrong guesses are limited for each address, so that one phone cannot lock the owner
// out, and for the box as a whole, since a phone can change its address.
const (
	phoneGuesses    = 5
	phoneGuessEvery = 5 * time.Minute
	boxGuesses      = 30
	boxGuessEvery   = 2 * time.Minute // half of all PINs take two years
)

// Why the gate stays shut.
var (
	ErrWrongPIN       = errors.New("that is not the PIN")
	ErrTooManyGuesses = errors.New("too many wrong PINs; wait five minutes")
)

// Gate lets in whoever knows the PIN, for a while. A restart locks everyone out.
type Gate struct {
	dir         string
	box, phones *limit.Rate

	mu      sync.Mutex // guards tickets, and makes guesses take turns
	tickets map[[sha256.Size]byte]ticket
}

type ticket struct {
	pin     string // the one that it was given for
	expires time.Time
}

// NewGate guards with the PIN in a data directory.
func NewGate(dir string) *Gate {
	return &Gate{
		dir:     dir,
		box:     limit.NewRate(boxGuesses, boxGuessEvery),
		phones:  limit.NewRate(phoneGuesses, phoneGuessEvery),
		tickets: map[[sha256.Size]byte]ticket{},
	}
}

// Unlock exchanges the PIN for a token. Past the limit it refuses the right PIN too.
func (g *Gate) Unlock(from, guess string) (token string, err error) {
	g.mu.Lock()
	defer g.mu.Unlock()
	maps.DeleteFunc(g.tickets, func(_ [sha256.Size]byte, t ticket) bool { return time.Now().After(t.expires) })

	// Neither key is empty: the box's own machine has no address, but is limited like a phone.
	phone, box := "from "+from, "box"
	if !g.phones.Has(phone) || !g.box.Has(box) {
		return "", ErrTooManyGuesses
	}
	pin, err := PIN(g.dir)
	if err != nil {
		return "", err
	}
	if subtle.ConstantTimeCompare([]byte(plainDigits(guess)), []byte(pin)) != 1 {
		g.phones.Allow(phone)
		g.box.Allow(box)
		return "", ErrWrongPIN
	}
	token = rand.Text()
	g.tickets[sha256.Sum256([]byte(token))] = ticket{pin, time.Now().Add(AccessTime)}
	return token, nil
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
