package party

import (
	"fmt"
	"slices"
	"time"

	"github.com/mandlibox/mandlibox/internal/view"
	"github.com/mandlibox/mandlibox/internal/view/refusal"
)

// addressBarTime outlasts a sulk, and ends long before a router gives the address to someone else.
const addressBarTime = time.Hour

// MakeHost is the box's owner handing the role to a member.
type MakeHost struct{ Member string }

// Forget is the box's owner deleting a member: their name, points and cookie.
type Forget struct{ Member string }

func (h MakeHost) apply(s *step) error { return s.makeHost(h.Member) }

func (f Forget) apply(s *step) error {
	m := s.member(f.Member)
	if m == nil {
		return refusal.NoPlayer
	}
	m.Removed = true
	s.withdraw(f.Member, view.ByRemoval)
	s.withdrawGuests(f.Member)
	s.erase(f.Member)
	s.live.notices = slices.DeleteFunc(s.live.notices, func(n notice) bool { return n.Player == f.Member })
	s.live.review = nil
	return nil
}

func (s *step) makeHost(id string) error {
	switch m := s.member(id); {
	case m == nil || !m.listed():
		return refusal.NoPlayer
	case m.isGuest():
		return refusal.BadTarget
	case id != s.table.Host:
		s.table.Host, s.live.hostAway = id, timer{}
		s.tell(view.NoticeNewHost, id, "")
	}
	return nil
}

func (s *step) takeHost(id string) error {
	if id != s.table.Host && !s.live.hostAway.expired {
		return refusal.HostPresent
	}
	return s.makeHost(id)
}

// passHostOn finds a host for a room whose host has gone for good.
func (s *step) passHostOn() {
	eligible := func(m *member) bool { return m.listed() && !m.isGuest() }
	heir := s.find(func(m *member) bool { return eligible(m) && s.isPresent(m) })
	if heir == nil {
		heir = s.find(eligible)
	}
	s.table.Host, s.live.hostAway = "", timer{}
	if heir != nil {
		s.table.Host = heir.ID
		s.tell(view.NoticeNewHost, heir.ID, "")
	}
}

func (s *step) remove(id string) error {
	switch m := s.member(id); {
	case m == nil:
		return refusal.NoPlayer
	case id == s.table.Host:
		return refusal.BadTarget
	case !m.Removed:
		m.Removed = true
		m.PlaceWhenRemoved = slices.Index(s.table.Queue, id) + 1
		m.addressBarred = startTimer(s.Now, addressBarTime)
		s.withdraw(id, view.ByRemoval)
		s.withdrawGuests(id)
		s.tell(view.NoticeRemoved, id, "")
	}
	return nil
}

func (s *step) readmit(id string) error {
	m := s.member(id)
	if m == nil {
		return refusal.NoPlayer
	}
	if !m.Removed {
		return nil
	}
	if m.PlaceWhenRemoved > 0 {
		s.table.Queue = slices.Insert(s.table.Queue, min(m.PlaceWhenRemoved-1, len(s.table.Queue)), id)
	}
	m.Removed, m.PlaceWhenRemoved, m.addressBarred = false, 0, timer{}
	s.tell(view.NoticeReadmitted, id, "")
	return nil
}

// addressBarred keeps a removed person from walking back in with a new cookie.
// An address that someone present shares, as behind a proxy, names nobody.
func (s *State) addressBarred(address string) bool {
	if address == "" {
		return false
	}
	barred := s.find(func(m *member) bool { return m.addressBarred.running && m.address == address })
	return barred != nil && s.find(func(m *member) bool { return m.address == address && s.isPresent(m) }) == nil
}

func (s *step) setMoveClock(seconds *int) error {
	const relaxed, none = 60, 0
	if seconds == nil || !slices.Contains([]int{view.DefaultMoveSeconds, relaxed, none}, *seconds) {
		return fmt.Errorf(`%w: "seconds" is 25, 60 or 0`, refusal.BadRequest)
	}
	s.changeMoveSeconds(*seconds)
	return nil
}

func (s *step) changeMoveSeconds(seconds int) {
	if seconds != s.table.MoveSeconds && s.table.Phase == view.Playing {
		s.live.clock = timer{}
	}
	s.table.MoveSeconds = seconds
}
