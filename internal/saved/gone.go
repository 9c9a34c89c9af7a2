package saved

import (
	"encoding/json"
	"slices"
)

// Identity is all that the store reads of a person: enough to find them in an older copy.
type Identity struct {
	ID   string   `json:"id"`
	Name string   `json:"name"`
	Was  []string `json:"was,omitempty"` // other ids that have meant them
}

// IdentityOf reads a saved person.
func IdentityOf(id string, person []byte) Identity {
	var identity Identity
	_ = json.Unmarshal(person, &identity) // someone unreadable still has their id
	identity.ID = id
	return identity
}

// Identities reads saved people, in no order.
func Identities(people map[string][]byte) []Identity {
	identities := make([]Identity, 0, len(people))
	for id, person := range people {
		identities = append(identities, IdentityOf(id, person))
	}
	return identities
}

func (i Identity) ids() []string { return append([]string{i.ID}, i.Was...) }

func idsOf(people []Identity) map[string]bool {
	ids := map[string]bool{}
	for _, person := range people {
		for _, id := range person.ids() {
			ids[id] = true
		}
	}
	return ids
}

func (i Identity) among(ids map[string]bool) bool {
	return slices.ContainsFunc(i.ids(), func(id string) bool { return ids[id] })
}

// Missing lists those of people who are not among others, under any id.
func Missing(people, others []Identity) []Identity {
	there := idsOf(others)
	return slices.DeleteFunc(slices.Clone(people), func(person Identity) bool { return person.among(there) })
}

// Gone is the people who have been deleted.
type Gone struct {
	ids, names, living map[string]bool
}

// NewGone has those who were there before and are not after.
func NewGone(before, after []Identity) Gone {
	missing := Missing(before, after)
	g := Gone{idsOf(missing), map[string]bool{}, idsOf(after)}
	for _, person := range missing {
		g.names[person.Name] = true
	}
	return g
}

// Anyone reports whether somebody has gone.
func (g Gone) Anyone() bool { return len(g.ids) > 0 }

// Has reports whether someone in an older copy is one of them. The copy may be from before they had
// their id, so their name is enough, unless it is on a namesake who is still in the box.
func (g Gone) Has(person Identity) bool {
	return person.among(g.ids) || g.names[person.Name] && !person.among(g.living)
}
