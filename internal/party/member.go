package party

import (
	"slices"

	"github.com/mandlibox/mandlibox/internal/party/names"
	"github.com/mandlibox/mandlibox/internal/view"
)

// person is what is saved of a member.
type person struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	// Browser is the hash of the cookie that acts for them. A guest has none,
	// and uses the browser of the member GuestOf.
	Browser string `json:"browser,omitempty"`
	GuestOf string `json:"guestOf,omitempty"`

	Points        int `json:"points"`
	EveningPoints int `json:"eveningPoints"`
	// Scored says that they have finished a game for points, struck out or not.
	Scored bool `json:"scored,omitempty"`

	Left bool `json:"left,omitempty"`
	// LeftAs is the name that their browser went by as they left. If it comes back
	// under another, the phone has been handed to someone else.
	LeftAs  string `json:"leftAs,omitempty"`
	Removed bool   `json:"removed,omitempty"`
	// PlaceWhenRemoved counts from 1 in the queue, so that undoing a removal gives it back.
	PlaceWhenRemoved int    `json:"placeWhenRemoved,omitempty"`
	MissedCall       bool   `json:"missedCall,omitempty"`
	Muted            bool   `json:"muted,omitempty"`
	OwnRoom          string `json:"ownRoom,omitempty"`
}

// member is a person, with what a restart forgets about them.
type member struct {
	person
	nameKey string
	// formerLender may always take a guest back.
	formerLender string
	// address is where their browser last came from.
	address       string
	addressBarred timer
	hold          timer
	micSetup      timer
	// Clocks wait for a microphone, and a seat for a claim, once each in a game.
	micWaited, claimWaited bool
}

func (m *member) setName(name string) { m.Name, m.nameKey = name, names.Key(name) }

func (m *member) listed() bool { return !m.Left && !m.Removed }

func (m *member) isGuest() bool { return m.GuestOf != "" }

func (s *State) find(matches func(*member) bool) *member {
	for i := range s.roster {
		if matches(&s.roster[i]) {
			return &s.roster[i]
		}
	}
	return nil
}

func (s *State) member(id string) *member {
	if id == "" {
		return nil
	}
	return s.find(func(m *member) bool { return m.ID == id })
}

func (s *State) memberOn(browser string) *member {
	if browser == "" {
		return nil
	}
	return s.find(func(m *member) bool { return m.Browser == browser })
}

func (s *State) memberNamed(name string) *member {
	key := names.Key(name)
	return s.find(func(m *member) bool { return m.nameKey == key })
}

func (s *State) nameOf(id string) string {
	if m := s.member(id); m != nil {
		return m.Name
	}
	return ""
}

// Person gives the name that goes with an id, also of someone who has left.
func (s *State) Person(id string) view.Person { return view.Person{ID: id, Name: s.nameOf(id)} }

// People lists everyone whom the room has data on, also those who have left.
func (s *State) People() []view.Person {
	people := make([]view.Person, len(s.roster))
	for i, m := range s.roster {
		people[i] = view.Person{ID: m.ID, Name: m.Name}
	}
	return people
}

// phoneOwner is the member whose browser acts for this one: a guest's lender, or themselves.
func (s *State) phoneOwner(id string) *member {
	m := s.member(id)
	if m != nil && m.isGuest() {
		return s.member(m.GuestOf)
	}
	return m
}

func (s *State) present(id string) bool {
	m := s.member(id)
	return m != nil && s.isPresent(m)
}

func (s *State) isPresent(m *member) bool {
	if m.isGuest() {
		return m.listed() && s.present(m.GuestOf)
	}
	return s.live.online[m.Browser] && m.listed()
}

// AnyonePresent reports whether any member has a stream open.
func (s *State) AnyonePresent() bool { return s.find(s.isPresent) != nil }

func (s *State) seated(id string) bool {
	return id != "" && (id == s.table.Holder || id == s.table.Challenger)
}

func (s *State) queued(id string) bool { return slices.Contains(s.table.Queue, id) }

// Seated reports whether a browser acts for someone at the board.
func (s *State) Seated(browser string) bool {
	m := s.memberOn(browser)
	return m != nil && (s.phoneOwner(s.table.Holder) == m || s.phoneOwner(s.table.Challenger) == m)
}

// InPeopleGame reports whether a browser acts for either side of a game between
// people. A game that both have walked away from does not count.
func (s *State) InPeopleGame(browser string) bool {
	return s.peoplePlaying() && s.Busy() && s.Seated(browser)
}
