package screentest

import (
	"testing"

	"github.com/mandlibox/mandlibox/internal/box"
	"github.com/mandlibox/mandlibox/internal/saved"
	"github.com/mandlibox/mandlibox/internal/view"
)

// Box is a running box at Site that saves nothing.
func Box(tb testing.TB) *box.Box {
	b := must(box.Open(box.Config{Store: forgetful{}}))
	tb.Cleanup(b.Close)
	b.UpdateSite(func(site *view.Site) { *site = Site() })
	return b
}

type forgetful struct{}

func (forgetful) Rooms() ([]saved.Room, error)                    { return nil, nil }
func (forgetful) People() (map[string][]byte, error)              { return nil, nil }
func (forgetful) Save(...saved.Change) error                      { return nil }
func (forgetful) Games(string, int, func(int, []byte) bool) error { return nil }
