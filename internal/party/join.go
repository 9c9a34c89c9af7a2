package party

import (
	"maps"
	"slices"

	"github.com/mandlibox/mandlibox/internal/party/names"
	"github.com/mandlibox/mandlibox/internal/view"
	"github.com/mandlibox/mandlibox/internal/view/refusal"
)

// MaxMembers is several times the biggest party. It keeps a snapshot to about 20 KB.
const MaxMembers = 200

// maxMembersFromAddress fits a party behind one router, and keeps half the room from one phone.
const maxMembersFromAddress = MaxMembers / 2

// Visitor is a browser, as a request shows it.
type Visitor struct {
	// Browser is the hash of its cookie, or empty if it has none.
	Browser string
	// Name is the clean name that it joins rooms under.
	Name string
	// Address is empty if it tells nobody apart, as for a proxy on the box itself.
	Address string
}

// Arrive is a browser opening a stream. It joins the room if it can.
type Arrive struct{ Visitor }

// Depart is a browser's last stream closing.
type Depart struct{ Browser string }

func (a Arrive) apply(s *step) error {
	if a.Browser == "" {
		return refusal.NoName
	}
	online := map[string]bool{}
	maps.Copy(online, s.live.online)
	online[a.Browser] = true
	s.live.online = online
	// One who cannot join still watches, and Entry tells them why.
	_ = s.join(a.Visitor)
	return nil
}

func (d Depart) apply(s *step) error {
	s.live.online = maps.Clone(s.live.online)
	delete(s.live.online, d.Browser)
	return nil
}

// Entry gives the member that a browser is, or the reason that it is none.
func (s *State) Entry(v Visitor) (string, view.Entry) {
	own := s.memberOn(v.Browser)
	switch {
	case own != nil && own.listed():
		return own.ID, view.EntryMember
	case v.Browser == "":
		return "", view.EntryWatching
	case own != nil && own.Removed, s.addressBarred(v.Address):
		return "", view.EntryRemoved
	}
	namesake := s.memberMeant(v)
	switch {
	case namesake == nil && s.full(v.Address):
		return "", view.EntryFull
	case namesake == nil || namesake == own:
		return "", view.EntryWatching
	}
	return "", s.claimEntry(v.Browser, namesake)
}

// memberMeant is the member that a browser which is not in the room would come in as, if any.
func (s *State) memberMeant(v Visitor) *member {
	if own := s.memberOn(v.Browser); own != nil && own.LeftAs == v.Name {
		return own
	}
	return s.memberNamed(v.Name)
}

// entryRefusal is the refusal for a browser that needed to be let in, and stands at entry.
func entryRefusal(entry view.Entry) error {
	switch entry {
	case view.EntryRemoved:
		return refusal.Removed
	case view.EntryFull:
		return refusal.RoomFull
	case view.EntryClaimRefused:
		return refusal.ClaimRefused
	}
	return refusal.NameTaken
}

func (s *step) join(v Visitor) error {
	id, entry := s.Entry(v)
	if entry == view.EntryMember {
		s.member(id).address = v.Address
		return nil
	}
	if entry != view.EntryWatching {
		return entryRefusal(entry)
	}
	m := s.memberMeant(v)
	if m == nil {
		m = s.addMember(v.Name, v.Address)
	}
	s.bind(m, v)
	s.tell(view.NoticeJoined, m.ID, "")
	return nil
}

// bind makes a browser the one that acts for a member, and for no other.
func (s *step) bind(m *member, v Visitor) {
	if former := s.memberOn(v.Browser); former != nil {
		former.Browser = ""
	}
	m.Browser, m.address, m.GuestOf = v.Browser, v.Address, ""
	m.Left, m.LeftAs = false, ""
	if s.table.Host == "" {
		s.table.Host = m.ID
	}
}

// addMember needs a room that is not full. It may move the roster, so pointers
// to members do not outlive it.
func (s *step) addMember(name, address string) *member {
	if len(s.roster) >= MaxMembers {
		s.erase(s.find(s.expendable).ID)
	}
	m := member{person: person{ID: s.newID()}, address: address}
	m.setName(name)
	s.roster = append(s.roster, m)
	return &s.roster[len(s.roster)-1]
}

func (s *State) full(address string) bool {
	fromAddress := 0
	for i := range s.roster {
		if address != "" && s.roster[i].address == address {
			fromAddress++
		}
	}
	return fromAddress >= maxMembersFromAddress || len(s.roster) >= MaxMembers && s.find(s.expendable) == nil
}

// expendable reports a member who loses nothing by being forgotten to make room.
func (s *State) expendable(m *member) bool {
	return !m.Scored && !s.isPresent(m) && !s.seated(m.ID) && !s.queued(m.ID) && m.ID != s.table.Host
}

// erase deletes a member who is neither seated, queued nor host. Their guests
// stay, absent, until someone lends them a phone.
func (s *step) erase(id string) {
	s.roster = slices.DeleteFunc(s.roster, func(m member) bool { return m.ID == id })
}

func (s *step) rename(m *member, typed string) error {
	name, err := names.Clean(typed)
	if err != nil || name == m.Name {
		return err
	}
	if namesake := s.memberNamed(name); namesake != nil && namesake != m {
		return refusal.NameTaken
	}
	old := m.Name
	m.setName(name)
	s.tell(view.NoticeRenamed, m.ID, old)
	return nil
}

func (s *step) leave(m *member, by Visitor) {
	m.Left = true
	if !m.isGuest() {
		m.LeftAs = by.Name
	}
	s.withdraw(m.ID, view.ByLeaving)
	s.tell(view.NoticeLeft, m.ID, "")
}

// withdraw takes someone who is no longer listed out of every place that they hold.
func (s *step) withdraw(id string, reason view.Reason) {
	s.unqueue(id)
	s.vacate(id, reason)
	if s.table.Host == id {
		s.passHostOn()
	}
}
