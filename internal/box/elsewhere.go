package box

import "github.com/mandlibox/mandlibox/internal/party"

// elsewhere is the box's rooms, other than one, as they were last published.
type elsewhere struct {
	box  *Box
	here *Room
}

func (e elsewhere) Any(holds func(*party.State) bool) bool {
	for _, r := range e.box.allRooms() {
		if r != e.here && holds(r.latest()) {
			return true
		}
	}
	return false
}

func (e elsewhere) HasTV() bool { return e.box.tv.heldAgainst(e.here.code) }
