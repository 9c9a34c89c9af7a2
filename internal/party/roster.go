package party

import (
	"slices"

	"github.com/mandlibox/mandlibox/internal/party/names"
	"github.com/mandlibox/mandlibox/internal/view"
)

// matchRoster brings the room into line with the box's people, who can be
// renamed, claimed, merged or deleted from anywhere.
func (s *step) matchRoster() {
	if s.live.matchedTo == s.people {
		return
	}
	for {
		stale := s.find(func(m *member) bool { return s.people.Person(m.ID).View().ID != m.ID })
		if stale == nil {
			break
		}
		if now := s.people.Person(stale.ID); now != nil {
			s.fold(stale.ID, now.ID)
		} else {
			s.erase(stale.ID)
		}
	}
	for i := range s.roster {
		s.noticeChanges(&s.roster[i])
	}
	s.live.matchedTo = s.people
}

func (s *step) noticeChanges(m *member) {
	was, now := m.person, s.people.Person(m.ID)
	if m.person = now; was == nil || was.Name != now.Name {
		m.nameKey = names.Key(now.Name)
	}
	switch {
	case was == nil:
	case now.Undos > was.Undos:
		s.notify(view.NoticeClaimUndone, m.ID, "")
		if m.HostWhenClaimed {
			_ = s.makeHost(m.ID) // Refused if they are no longer here.
		}
		m.HostWhenClaimed = false
	case now.LatestPhone() > was.LatestPhone() && len(now.Was) == len(was.Was):
		s.notify(view.NoticeReclaimed, m.ID, "")
		m.HostWhenClaimed = m.HostWhenClaimed || m.ID == s.play.Host
	case now.Name != was.Name && m.listed():
		s.notify(view.NoticeRenamed, m.ID, was.Name)
	}
}

// erase takes a deleted person out of the room. Their guests stay, absent, until someone lends them a phone.
func (s *step) erase(id string) {
	s.member(id).Removed = true
	s.withdrawWithGuests(id, view.ByDeletion)
	s.roster = slices.DeleteFunc(s.roster, func(m member) bool { return m.ID == id })
	s.live.notices = slices.DeleteFunc(s.live.notices, func(n notice) bool { return n.about == id })
	s.live.review, s.live.finale = nil, nil
}

// fold gives a member's points and places to the person whom they have turned out to be.
func (s *step) fold(id, into string) {
	if kept := s.member(into); kept != nil {
		gone := *s.member(id)
		if s.seated(into) || s.matchOf(into) != nil || s.seated(id) && s.queued(into) || gone.Removed != kept.Removed {
			s.unseat(id)
		}
		kept.absorb(&gone)
		s.play.Teams.leave(id)
		if c := &s.play.Cup; slices.Contains(c.Entrants, into) {
			c.Entrants = slices.DeleteFunc(c.Entrants, func(entrant string) bool { return entrant == id })
		}
		s.roster = slices.DeleteFunc(s.roster, func(m member) bool { return m.ID == id })
	}
	s.withdrawAsk(id)
	s.eachID(func(named *string) {
		if *named == id {
			*named = into
		}
	})
	m := s.member(into)
	if m.GuestOf == into || s.play.Host == into {
		m.GuestOf = ""
	}
	// One person has one place: the better of the two.
	first := slices.Index(s.play.Queue, into)
	if s.unqueue(into); first >= 0 && !s.seated(into) {
		s.play.Queue = slices.Insert(s.play.Queue, first, into)
	}
	if m.Removed {
		s.withdrawWithGuests(into, view.ByRemoval)
	}
}

// unseat empties a member's seat with no result.
func (s *step) unseat(id string) {
	if m := s.matchOf(id); m != nil {
		s.putAway(m)
	}
	s.leaveMainSeat(id)
}

func (m *member) absorb(other *member) {
	if !m.listed() || other.listed() && !other.isGuest() {
		m.GuestOf = other.GuestOf
	}
	m.Receipts, m.Cups = m.Receipts.with(other.Receipts.all()...), m.Cups.with(other.Cups.all()...)
	m.Points += other.Points
	m.EveningPoints += other.EveningPoints
	m.Sides.Bagh += other.Sides.Bagh
	m.Sides.Bakri += other.Sides.Bakri
	m.Scored, m.Muted, m.Removed = m.Scored || other.Scored, m.Muted || other.Muted, m.Removed || other.Removed
	if other.listed() {
		m.Past, m.Left = false, false
	}
}

// eachID visits every place where the room names a member.
func (s *State) eachID(visit func(*string)) {
	s.eachPlace(visit)
	s.play.Teams.eachID(visit)
	s.play.Cup.eachID(visit)
	for m := range s.matches() {
		for _, side := range view.Sides() {
			visit(m.Game.Players.Of(side))
		}
	}
	for i := range s.roster {
		visit(&s.roster[i].ID)
		visit(&s.roster[i].GuestOf)
		visit(&s.roster[i].LastOpponent)
	}
}

// eachPlace visits the places that only a listed member can hold. Some may be empty, or the computer's.
func (s *State) eachPlace(visit func(*string)) {
	visit(&s.play.Host)
	visit(&s.play.Holder)
	visit(&s.play.Challenger)
	for i := range s.play.Queue {
		visit(&s.play.Queue[i])
	}
	for i := range s.play.Asks {
		visit(&s.play.Asks[i].From)
	}
	for m := range s.matches() {
		for _, side := range view.Sides() {
			if m.Game.Live() {
				visit(m.Game.Players.Of(side))
			}
		}
	}
}
