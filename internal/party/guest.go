package party

import (
	"github.com/mandlibox/mandlibox/internal/party/names"
	"github.com/mandlibox/mandlibox/internal/view"
	"github.com/mandlibox/mandlibox/internal/view/refusal"
)

// MaxGuests on one phone lets a whole household share it, and stops one phone from filling a room.
const MaxGuests = 12

func (s *step) addGuest(lenderID, typed string) error {
	name, err := names.Clean(typed)
	if err != nil {
		return err
	}
	guest, address := s.memberNamed(name), s.member(lenderID).address
	returning := guest != nil && guest.isGuest() && guest.Left && !guest.Removed
	switch {
	case guest != nil && !returning:
		return refusal.NameTaken
	case s.guestsOf(lenderID) >= MaxGuests:
		return refusal.TooManyGuests
	case guest == nil && s.full(address):
		return refusal.RoomFull
	case guest == nil:
		guest = s.addMember(name, address)
	}
	guest.GuestOf, guest.Left = lenderID, false
	s.tell(view.NoticeJoined, guest.ID, "")
	return nil
}

func (s *step) borrowGuest(lenderID, guestID string) error {
	guest := s.member(guestID)
	switch {
	case guest == nil || !guest.listed():
		return refusal.NoPlayer
	case !guest.isGuest():
		return refusal.BadTarget
	case guest.GuestOf == lenderID:
		return nil
	case s.seated(guestID) && lenderID != guest.formerLender && !s.mayRescue(lenderID, guest):
		return refusal.GuestBusy
	case s.guestsOf(lenderID) >= MaxGuests:
		return refusal.TooManyGuests
	}
	guest.GuestOf, guest.formerLender = lenderID, guest.GuestOf
	if s.seated(guestID) {
		s.tell(view.NoticeReclaimed, guestID, "")
	}
	return nil
}

// mayRescue lets a seated guest whose phone has gone play on from another, but
// not from the opponent's, which could then resign for them.
func (s *State) mayRescue(lenderID string, guest *member) bool {
	return !s.isPresent(guest) && s.phoneOwner(s.otherSeat(guest.ID)) != s.member(lenderID)
}

// withdrawGuests takes the guests on a removed member's phone off the board and out of the queue.
func (s *step) withdrawGuests(lenderID string) {
	for i := range s.roster {
		if guest := &s.roster[i]; guest.GuestOf == lenderID {
			s.withdraw(guest.ID, view.ByRemoval)
		}
	}
}

func (s *State) guestsOf(lenderID string) int {
	count := 0
	for i := range s.roster {
		if m := &s.roster[i]; m.GuestOf == lenderID && m.listed() {
			count++
		}
	}
	return count
}
