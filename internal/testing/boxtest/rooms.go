package boxtest

import "github.com/mandlibox/mandlibox/internal/party"

// NoOtherRooms is the rest of the box, for a room that is stepped by hand.
type NoOtherRooms struct{}

// Any implements party.Elsewhere.
func (NoOtherRooms) Any(func(*party.State) bool) bool { return false }

// HasTV implements party.Elsewhere.
func (NoOtherRooms) HasTV() bool { return false }
