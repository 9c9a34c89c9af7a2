package party

import (
	"slices"

	"github.com/mandlibox/mandlibox/internal/party/people"
	"github.com/mandlibox/mandlibox/internal/view"
	"github.com/mandlibox/mandlibox/internal/view/refusal"
)

// MaxGuests on one phone lets a whole household share it, and stops one phone from filling a room.
const MaxGuests = 12

func (s *step) addGuest(o order) error {
	looks, err := people.Looks{Name: o.Name, Face: o.Face}.Clean()
	if err != nil {
		return err
	}
	lender := *s.member(o.actor)
	known := s.namesake(looks.Name, "")
	switch {
	case lender.isGuest():
		return refusal.BadTarget
	case known != nil && (known.listed() || known.Removed):
		return refusal.NameTaken
	case known != nil && (o.Accept == nil || !*o.Accept):
		return refusal.KnownName
	case s.guestsOf(lender.ID) >= MaxGuests:
		return refusal.TooManyGuests
	case s.full(lender.address):
		return refusal.RoomFull
	case known != nil:
		s.admit(known.ID, lender.ID, lender.address)
		return nil
	}
	id := s.newID()
	if s.people, err = s.people.Add(id, looks); err != nil {
		return err
	}
	s.admit(id, lender.ID, lender.address)
	return nil
}

func (s *step) borrowGuest(o order) error {
	guest := s.member(o.Player)
	switch {
	case guest == nil || !guest.listed():
		return refusal.NoPlayer
	case !guest.isGuest() || s.member(o.actor).isGuest():
		return refusal.BadTarget
	case guest.GuestOf == o.actor:
		return nil
	case s.guestsOf(o.actor) >= MaxGuests:
		return refusal.TooManyGuests
	}
	if t := &s.play.Teams; t.Stage == view.StagePlaying && t.teamOf(guest.ID) != "" && t.teamOf(guest.ID) != t.teamOf(o.actor) {
		return refusal.GuestBusy
	}
	if !s.seated(guest.ID) && s.matchOf(guest.ID) == nil {
		guest.GuestOf = o.actor
		return nil
	}
	if err := s.checkRescue(o.actor, guest); err != nil {
		return err
	}
	if guest.formerLender == "" {
		guest.formerLender = guest.GuestOf
	}
	guest.GuestOf = o.actor
	s.notify(view.NoticeReclaimed, guest.ID, "")
	return nil
}

// checkRescue lets a seated guest whose phone has gone play on from another, and
// go back to the first. It is never to the opponent's, which could then resign for her.
func (s *State) checkRescue(lender string, guest *member) error {
	opponent, hers := s.otherSeat(guest.ID), s.matchOf(guest.ID)
	if hers != nil {
		opponent = hers.Game.Opponent(guest.ID)
	}
	switch sharing := s.samePhone(opponent, lender); {
	case lender != guest.formerLender && (guest.present || sharing):
		return refusal.GuestBusy
	case !sharing && (s.matchOnPhone(lender) != nil || s.checkFree(lender) != nil):
		return refusal.PhoneBusy
	}
	return nil
}

// withdrawWithGuests takes a member and those on their phone out of every place, noting each one's in the line.
func (s *step) withdrawWithGuests(id string, reason view.Reason) {
	queue := slices.Clone(s.play.Queue)
	s.withdraw(id, reason)
	for i := range s.roster {
		if m := &s.roster[i]; m.ID == id || m.GuestOf == id {
			m.PlaceWhenRemoved = slices.Index(queue, m.ID) + 1
			if m.PlaceWhenRemoved > 0 && m.ID != id {
				s.tell(m.ID, people.News{Code: view.NewsLostPlace})
			}
			s.withdraw(m.ID, reason)
		}
	}
}

// checkOwn keeps a lender from changing, for good, someone who has a phone of their own.
func (s *State) checkOwn(o order) error {
	if p := s.people.Person(o.actor); p != s.people.OnPhone(o.By.Phone) && p.PhoneCount() > 0 {
		return refusal.NotYourGuest
	}
	return nil
}

func (s *State) guestsOf(lender string) int {
	return s.count(func(m *member) bool { return m.GuestOf == lender && m.listed() })
}

// peopleOn lists a phone's own person, and then their guests here.
func (s *State) peopleOn(phone string) []*people.Person {
	own := s.people.OnPhone(phone)
	if own == nil {
		return nil
	}
	all := []*people.Person{own}
	for i := range s.roster {
		if m := &s.roster[i]; m.GuestOf == own.ID && m.listed() && s.people.Person(m.ID) != nil {
			all = append(all, s.people.Person(m.ID))
		}
	}
	return all
}
