package owner

import (
	"errors"
	"os"
	"path/filepath"

	"github.com/mandlibox/mandlibox/internal/plumbing/durable"
)

// claimedPath is there once someone has chosen a PIN. Until then nobody has been shown the one that the box made.
func claimedPath(dir string) string { return filepath.Join(dir, "owner-claimed") }

// Claim sets a PIN that the owner has chosen, which ends the offer to set up the box.
func Claim(dir, typed string) error {
	if err := SetPIN(dir, typed); err != nil {
		return err
	}
	return durable.WriteFile(claimedPath(dir), nil)
}

// NeedsSetUp reports that the box came on a card image, and has no owner yet.
func (o *Owner) NeedsSetUp() bool {
	_, err := os.Stat(claimedPath(o.Dir))
	return o.Image && err != nil
}

// ChoosePIN is [Claim] for a running box. The old PIN's tokens die, so it returns a new one.
func (o *Owner) ChoosePIN(from, typed string) (token string, err error) {
	o.mu.Lock()
	defer o.mu.Unlock()
	if err := Claim(o.Dir, typed); errors.Is(err, ErrBadPIN) {
		return "", err
	} else if err != nil {
		return "", notSaved(err)
	}
	o.Gate.OfferSetUp(false)
	return o.Gate.Unlock(from, typed, "")
}
