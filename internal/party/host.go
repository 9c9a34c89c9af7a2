package party

import (
	"fmt"
	"slices"
	"time"

	"github.com/mandlibox/mandlibox/internal/party/people"
	"github.com/mandlibox/mandlibox/internal/party/timer"
	"github.com/mandlibox/mandlibox/internal/view"
	"github.com/mandlibox/mandlibox/internal/view/refusal"
)

// addressBarTime outlasts a sulk, and ends long before a router gives the address to someone else.
const addressBarTime = time.Hour

// MakeHost is the box's owner handing the role to a member.
type MakeHost struct{ Member string }

func (h MakeHost) apply(s *step) error { return s.makeHost(h.Member) }

func (s *step) makeHost(id string) error {
	switch m := s.member(id); {
	case m == nil || !m.listed():
		return refusal.NoPlayer
	case m.isGuest():
		return refusal.BadTarget
	case id != s.play.Host:
		s.setHost(id)
	}
	return nil
}

func (s *step) setHost(id string) {
	if former := s.member(s.play.Host); former != nil && !former.present && !former.Left && !former.Removed {
		s.tell(former.ID, people.News{Code: view.NewsHostTaken, Other: id})
	}
	s.play.Host, s.live.hostAway = id, timer.Timer{}
	if id != "" {
		s.untell(id, view.NewsHostTaken, "")
		s.notify(view.NoticeNewHost, id, "")
	}
}

func (s *step) takeHost(o order) error {
	if o.actor != s.play.Host && !s.live.hostAway.Expired() {
		return refusal.HostPresent
	}
	return s.makeHost(o.actor)
}

// passHostOn finds a host for a room whose host is no longer listed. With nobody to take the role, the next to come does.
func (s *step) passHostOn() {
	eligible := func(m *member) bool { return m.listed() && !m.isGuest() }
	heir := s.find(func(m *member) bool { return eligible(m) && m.present })
	if heir == nil {
		heir = s.find(eligible)
	}
	if heir == nil {
		s.play.Host = ""
		return
	}
	s.setHost(heir.ID)
}

func (s *step) remove(o order) error {
	switch m := s.member(o.Player); {
	case m == nil:
		return refusal.NoPlayer
	case m.ID == s.play.Host:
		return refusal.BadTarget
	case !m.Removed:
		m.Removed, m.Past = true, false
		m.addressBarred = timer.Start(s.Now, addressBarTime)
		s.withdrawWithGuests(m.ID, view.ByRemoval)
		s.notify(view.NoticeRemoved, m.ID, "")
	}
	return nil
}

func (s *step) readmit(o order) error {
	back := s.member(o.Player)
	switch {
	case back == nil:
		return refusal.NoPlayer
	case !back.Removed:
		return nil
	case s.count((*member).listed) >= MaxPeople:
		return refusal.RoomFull
	}
	back.Removed, back.addressBarred = false, timer.Timer{}
	var placed []*member
	for i := range s.roster {
		if m := &s.roster[i]; (m == back || m.GuestOf == back.ID) && m.PlaceWhenRemoved > 0 && m.listed() {
			placed = append(placed, m)
		}
	}
	slices.SortFunc(placed, func(a, b *member) int { return a.PlaceWhenRemoved - b.PlaceWhenRemoved })
	for _, m := range placed {
		if !s.queued(m.ID) && !s.seated(m.ID) {
			s.play.Queue = slices.Insert(s.play.Queue, min(m.PlaceWhenRemoved-1, len(s.play.Queue)), m.ID)
		}
		m.PlaceWhenRemoved = 0
		s.untell(m.ID, view.NewsLostPlace, "")
	}
	s.notify(view.NoticeReadmitted, back.ID, "")
	return nil
}

// addressBarred keeps a removed person from walking back in with a new cookie.
// An address that someone present shares, as behind a proxy, names nobody.
func (s *State) addressBarred(address string) bool {
	if address == "" {
		return false
	}
	barred := s.find(func(m *member) bool { return m.addressBarred.Running() && m.address == address })
	return barred != nil && s.find(func(m *member) bool { return m.address == address && m.present }) == nil
}

func (s *step) setMoveClock(o order) error {
	const relaxed, none = 60, 0
	if !slices.Contains([]int{view.DefaultMoveSeconds, relaxed, none}, *o.Seconds) {
		return fmt.Errorf(`%w: "seconds" is 25, 60 or 0`, refusal.BadRequest)
	}
	s.changeMoveSeconds(*o.Seconds)
	return nil
}

func (s *step) changeMoveSeconds(seconds int) {
	if seconds != s.play.MoveSeconds {
		for m := range s.matches() {
			m.RestartClock()
		}
	}
	s.play.MoveSeconds = seconds
}
