// Package format1 reads what the first release saved, when a room was one board and a person
// was one browser in one room. Its types are frozen copies of that release's.
package format1

// member is one entry of a roster.
type member struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	// Browser is the hash of their cookie. A guest has none, and uses that of the member GuestOf.
	Browser string `json:"browser,omitempty"`
	GuestOf string `json:"guestOf,omitempty"`

	Points        int  `json:"points"`
	EveningPoints int  `json:"eveningPoints"`
	Scored        bool `json:"scored,omitempty"`

	Left bool `json:"left,omitempty"`
	// LeftAs is the name that their browser went by as they left.
	LeftAs           string `json:"leftAs,omitempty"`
	Removed          bool   `json:"removed,omitempty"`
	PlaceWhenRemoved int    `json:"placeWhenRemoved,omitempty"`
	MissedCall       bool   `json:"missedCall,omitempty"`
	Muted            bool   `json:"muted,omitempty"`
	// OwnRoom is where their last computer game was put away.
	OwnRoom string `json:"ownRoom,omitempty"`
}
