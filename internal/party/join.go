package party

import (
	"maps"

	"github.com/mandlibox/mandlibox/internal/party/people"
	"github.com/mandlibox/mandlibox/internal/view"
	"github.com/mandlibox/mandlibox/internal/view/refusal"
)

// MaxPeople in one evening is several times the biggest party. It keeps a snapshot to about 20 KB.
const MaxPeople = 200

// maxFromAddress fits a party behind one router, and keeps half the room from one phone.
const maxFromAddress = MaxPeople / 2

// Visitor is a browser, as a request shows it.
type Visitor struct {
	// Phone is the hash of its cookie, or empty if it has none.
	Phone string
	// Address is empty if it tells nobody apart, as for a proxy on the box itself.
	Address string
}

// Arrive is a phone opening a stream. Its person joins the room if they can.
type Arrive struct{ Visitor }

// Depart is a phone's last stream closing.
type Depart struct{ Phone string }

func (a Arrive) apply(s *step) error {
	if a.Phone == "" {
		return refusal.NoName
	}
	online := map[string]bool{}
	maps.Copy(online, s.live.online)
	online[a.Phone] = true
	s.live.online = online
	// One who cannot join still watches, and Entry tells them why.
	_ = s.join(a.Visitor)
	return nil
}

func (d Depart) apply(s *step) error {
	s.live.online = maps.Clone(s.live.online)
	delete(s.live.online, d.Phone)
	return nil
}

// Entry gives the member that a phone is, or the reason that it is none.
func (s *State) Entry(v Visitor) (string, view.Entry) {
	p := s.people.OnPhone(v.Phone)
	if p == nil {
		return "", s.claimEntry(v.Phone, view.EntryWatching)
	}
	own := s.member(p.ID)
	switch {
	case own != nil && own.listed():
		return own.ID, view.EntryMember
	case own != nil && own.Removed, own == nil && s.addressBarred(v.Address):
		return "", view.EntryRemoved
	case own == nil && s.namesake(p.Name, p.ID) != nil:
		if !s.claimableByName(s.namesake(p.Name, p.ID)) {
			return "", s.claimEntry(v.Phone, view.EntryNameTaken)
		}
		return "", s.claimEntry(v.Phone, view.EntryClaimable)
	case s.full(v.Address):
		return "", view.EntryFull
	case own != nil && !own.Left:
		// They are of an earlier evening, and anything that they do brings them into this one.
		return own.ID, view.EntryMember
	}
	return "", view.EntryWatching
}

// entryRefusal is the refusal for a phone that needed to be let in, and stands at entry.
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
	p := s.people.OnPhone(v.Phone)
	if p == nil {
		return refusal.NoName
	}
	if _, entry := s.Entry(v); entry != view.EntryMember && entry != view.EntryWatching {
		return entryRefusal(entry)
	}
	s.admit(p.ID, "", v.Address)
	if s.play.Host == "" {
		s.play.Host = p.ID
	}
	return nil
}

// admit lists a person for this evening, on their own phone or as a lender's guest. It
// needs a room that is not full. Pointers to members do not outlive it.
func (s *step) admit(id, lender, address string) {
	if !s.listed(id) {
		if s.count((*member).listed) >= MaxPeople {
			s.retire(s.leastMissed())
		}
		if s.member(id) == nil {
			s.roster = append(s.roster, member{membership: membership{ID: id}})
		}
		s.people = s.people.See(id)
		s.notify(view.NoticeJoined, id, "")
		s.markActive()
	}
	m := s.member(id)
	m.Past, m.Left, m.GuestOf, m.address = false, false, lender, address
}

// full counts only those who are here, or hold a seat or the host's role.
func (s *State) full(address string) bool {
	fromAddress := s.count(func(m *member) bool { return m.present && m.address == address })
	return address != "" && fromAddress >= maxFromAddress || s.count((*member).listed) >= MaxPeople && s.leastMissed() == nil
}

// leastMissed is an absent member who can be taken off this evening's list to make room, or nil.
func (s *State) leastMissed() *member {
	idle := func(m *member) bool { return m.listed() && !m.present && m.ID != s.play.Host && !s.engaged(m.ID) }
	if m := s.find(func(m *member) bool { return idle(m) && !s.queued(m.ID) }); m != nil {
		return m
	}
	return s.find(idle)
}

// retire takes an absent member off the list. They keep their points, and are listed again when they come.
func (s *step) retire(m *member) {
	if s.queued(m.ID) {
		s.tell(m.ID, people.News{Code: view.NewsLostPlace})
	}
	m.becomePast()
	s.withdraw(m.ID, view.ByAbsence)
}

func (s *step) leave(o order) error {
	if err := s.checkMeantFor(o); err != nil {
		return err
	}
	s.member(o.actor).Left = true
	s.withdraw(o.actor, view.ByLeaving)
	s.notify(view.NoticeLeft, o.actor, "")
	return nil
}

// withdraw takes someone out of every place that they hold.
func (s *step) withdraw(id string, reason view.Reason) {
	s.unqueue(id)
	s.withdrawAsk(id)
	s.vacate(id, reason)
	if s.play.Host == id {
		s.passHostOn()
	}
}
