package format1

import (
	"encoding/json"

	"github.com/mandlibox/mandlibox/internal/saved"
)

// Unname takes some people's names and cookies out of a roster, and leaves it format 1.
// Their entries stay, since that release cannot open a room whose seats name a missing member.
func Unname(roster []byte, gone saved.Gone) []byte {
	var members []member
	_ = json.Unmarshal(roster, &members) // what cannot be read cannot be cleaned, and goes
	for i, m := range members {
		if gone.Has(saved.Identity{ID: m.ID, Name: m.Name}) {
			members[i] = member{ID: m.ID, Left: true}
		} else if gone.Has(saved.Identity{Name: m.LeftAs}) {
			members[i].LeftAs = m.Name
		}
	}
	roster, _ = json.Marshal(members)
	return roster
}
