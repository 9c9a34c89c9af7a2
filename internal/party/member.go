package party

import (
	"slices"

	"github.com/mandlibox/mandlibox/internal/party/names"
	"github.com/mandlibox/mandlibox/internal/party/people"
	"github.com/mandlibox/mandlibox/internal/party/timer"
	"github.com/mandlibox/mandlibox/internal/view"
)

// membership is what a room saves about a person.
type membership struct {
	ID string `json:"id"`
	// GuestOf is the member whose phone they borrow here.
	GuestOf string `json:"guestOf,omitempty"`

	Points        int `json:"points"`
	EveningPoints int `json:"eveningPoints"`
	// Scored says that they have finished a game for points, struck out or not.
	Scored bool `json:"scored,omitempty"`
	// Sides counts this evening's games as each side, and LastOpponent is whom the latest was against.
	Sides        view.BySide[int] `json:"sides,omitzero"`
	LastOpponent string           `json:"lastOpponent,omitempty"`

	// Past marks someone who has not been here this evening.
	Past    bool `json:"past,omitempty"`
	Left    bool `json:"left,omitempty"`
	Removed bool `json:"removed,omitempty"`
	// PlaceWhenRemoved counts from 1 in the line, so that undoing a removal gives it back.
	PlaceWhenRemoved int  `json:"placeWhenRemoved,omitempty"`
	MissedCall       bool `json:"missedCall,omitempty"`
	Muted            bool `json:"muted,omitempty"`
	SitsOut          bool `json:"sitsOut,omitempty"`
	// Gives is the head start that they will give in their next game.
	Gives int `json:"gives,omitempty"`
	// Cups lists the evenings in which they won one.
	Cups words `json:"cups,omitempty"`
	// HostWhenClaimed lets undoing a claim give the role back.
	HostWhenClaimed bool `json:"hostWhenClaimed,omitempty"`
	// Receipts are of the form type=receipt.
	Receipts words `json:"receipts,omitempty"`
}

// member is a membership, with what a restart forgets.
type member struct {
	membership
	// person is who they were when the room last looked, and nameKey is for comparing their name.
	person  *people.Person
	nameKey string
	present bool
	// formerLender had this guest when she sat down, and may take her back.
	formerLender string
	// address is where their phone last came from.
	address       string
	addressBarred timer.Timer
	// hold keeps their seat at the main board between games. In a game the board does.
	hold timer.Timer
	// micBudget runs while settingUpMic.
	micBudget    timer.Timer
	settingUpMic bool
	guess        guess
	// claimWaited says that their seat has waited for a claim, as it does once in a game.
	claimWaited bool
}

// listed reports whether they are one of this evening's people.
func (m *member) listed() bool { return !m.Past && !m.Left && !m.Removed }

func (m *member) isGuest() bool { return m.GuestOf != "" }

func (s *State) find(matches func(*member) bool) *member {
	for i := range s.roster {
		if matches(&s.roster[i]) {
			return &s.roster[i]
		}
	}
	return nil
}

func (s *State) count(matches func(*member) bool) (n int) {
	for i := range s.roster {
		if matches(&s.roster[i]) {
			n++
		}
	}
	return n
}

func (s *State) member(id string) *member {
	return s.find(func(m *member) bool { return m.ID == id })
}

func (s *State) memberOn(phone string) *member {
	if p := s.people.OnPhone(phone); p != nil {
		return s.member(p.ID)
	}
	return nil
}

// namesake is a member, other than the person with this id, who goes by a name.
func (s *State) namesake(name, id string) *member {
	key := names.Key(name)
	return s.find(func(m *member) bool { return m.nameKey == key && m.ID != id })
}

func (s *State) listed(id string) bool {
	m := s.member(id)
	return m != nil && m.listed()
}

// phoneOwner is the id of the member whose phone acts for this one: a guest's lender, or themselves.
func (s *State) phoneOwner(id string) string {
	if m := s.member(id); m != nil && m.isGuest() {
		return m.GuestOf
	}
	return id
}

func (s *State) samePhone(a, b string) bool { return a != "" && s.phoneOwner(a) == s.phoneOwner(b) }

// actsFor reports whether a phone is a member's own, or their lender's.
func (s *State) actsFor(phone, id string) bool {
	p := s.people.OnPhone(phone)
	return p != nil && (p.ID == id || p.ID == s.phoneOwner(id))
}

// occupants are the members who fill a seat: one person, a team, or none for the computer.
func (s *State) occupants(seat string) []string {
	switch {
	case view.IsTeam(seat):
		return s.play.Teams.members(seat)
	case seat == "" || seat == view.ComputerID:
		return nil
	}
	return []string{seat}
}

// present reports whether a member is here, or anyone of a team.
func (s *State) present(id string) bool {
	if view.IsTeam(id) {
		return slices.ContainsFunc(s.occupants(id), s.present)
	}
	m := s.member(id)
	return m != nil && m.present
}

// AnyonePresent reports whether any member has a stream open.
func (s *State) AnyonePresent() bool { return s.find(func(m *member) bool { return m.present }) != nil }

func (s *step) settlePresence() {
	online := func(phone people.Phone) bool { return s.live.online[phone.ID] }
	for i := range s.roster {
		m := &s.roster[i]
		m.present = m.listed() && !m.isGuest() && slices.ContainsFunc(m.person.Phones, online)
	}
	for i := range s.roster {
		if m := &s.roster[i]; m.listed() && m.isGuest() {
			m.present = s.phoneOwner(m.GuestOf) == m.GuestOf && s.present(m.GuestOf)
		}
	}
}

// Member is how a person stands with a room.
type Member struct {
	view.Person
	Points int
	// Listed marks this evening's people.
	Listed, Left, Removed, Guest bool
}

// Member reports how a person stands with the room, if they have ever been in it.
func (s *State) Member(id string) (Member, bool) {
	m := s.member(id)
	if m == nil {
		return Member{}, false
	}
	return s.describe(m), true
}

// Members lists everyone who has ever been in the room.
func (s *State) Members() []Member {
	members := make([]Member, len(s.roster))
	for i := range s.roster {
		members[i] = s.describe(&s.roster[i])
	}
	return members
}

func (s *State) describe(m *member) Member {
	return Member{s.people.View(m.ID), m.Points, m.listed(), m.Left, m.Removed, m.isGuest()}
}

// NameClashes reports whether a person would share a name with someone else here by taking it.
func (s *State) NameClashes(id, name string) bool {
	m := s.member(id)
	return m != nil && m.nameKey != names.Key(name) && s.namesake(name, id) != nil
}
