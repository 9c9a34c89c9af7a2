package party

import (
	"slices"
	"time"

	"github.com/mandlibox/mandlibox/internal/view"
	"github.com/mandlibox/mandlibox/internal/view/refusal"
)

const (
	// claimTime also bounds how long a held seat waits for an answer.
	claimTime = 60 * time.Second
	// refusedTime keeps a refused claimant from asking the room again at once.
	refusedTime = 30 * time.Second
	// maxClaims may wait at once, and maxClaimsFromAddress of them be from one phone.
	maxClaims            = 16
	maxClaimsFromAddress = 4
)

// claim is a browser's word that it is a member whose cookie was lost.
type claim struct {
	id     int
	by     Visitor
	member string
	// clock runs to the end of the claim or, once refused, to the end of the refusal.
	clock     timer
	refused   bool
	holdsSeat bool
}

// claimEntry is where a browser stands that goes by another member's name.
func (s *State) claimEntry(browser string, namesake *member) view.Entry {
	if !s.claimable(namesake) {
		return view.EntryNameTaken
	}
	for _, c := range s.live.claims {
		switch {
		case c.by.Browser != browser || c.member != namesake.ID:
		case c.refused:
			return view.EntryClaimRefused
		default:
			return view.EntryClaiming
		}
	}
	return view.EntryClaimable
}

// claimable allows a guest who is present, since they may have found a phone of their own.
func (s *State) claimable(m *member) bool {
	return m != nil && !m.Removed && (m.isGuest() || !s.isPresent(m))
}

func (s *step) claim(v Visitor) error {
	switch _, entry := s.Entry(v); entry {
	case view.EntryMember, view.EntryClaiming:
		return nil
	case view.EntryWatching:
		return s.join(v)
	case view.EntryClaimable:
	default:
		return entryRefusal(entry)
	}
	s.cancelClaim(v.Browser)
	if s.tooManyClaims(v.Address) {
		return refusal.TooFast
	}
	m := s.memberNamed(v.Name)
	holdsSeat := !m.claimWaited && s.hasHeldSeat(m)
	m.claimWaited = m.claimWaited || holdsSeat
	s.live.serial++
	s.live.claims = append(s.live.claims, claim{
		id: s.live.serial, by: v, member: m.ID, clock: startTimer(s.Now, claimTime), holdsSeat: holdsSeat,
	})
	return nil
}

func (s *State) tooManyClaims(address string) bool {
	waiting, fromAddress := 0, 0
	for _, c := range s.live.claims {
		if !c.refused {
			waiting++
		}
		if address != "" && c.by.Address == address {
			fromAddress++
		}
	}
	return waiting >= maxClaims || fromAddress >= maxClaimsFromAddress
}

// hasHeldSeat counts a seat held for a guest on the member's phone too.
func (s *State) hasHeldSeat(m *member) bool {
	return s.find(func(o *member) bool { return o.hold.set() && (o == m || o.GuestOf == m.ID) }) != nil
}

func (s *State) claimHoldsSeat(seatedID string) bool {
	lenderID := s.member(seatedID).GuestOf
	return slices.ContainsFunc(s.live.claims, func(c claim) bool {
		return c.holdsSeat && !c.refused && (c.member == seatedID || c.member == lenderID)
	})
}

func (s *step) cancelClaim(browser string) {
	s.live.claims = slices.DeleteFunc(s.live.claims, func(c claim) bool { return c.by.Browser == browser && !c.refused })
}

func (s *step) answerClaim(id int, accept bool) error {
	i := slices.IndexFunc(s.live.claims, func(c claim) bool { return c.id == id && !c.refused })
	switch {
	case i < 0:
		return refusal.NoClaim
	case accept:
		s.grant(s.live.claims[i])
	default:
		s.live.claims[i].refused = true
		s.live.claims[i].clock = startTimer(s.Now, refusedTime)
	}
	return nil
}

func (s *step) grant(granted claim) {
	s.bind(s.member(granted.member), granted.by)
	s.tell(view.NoticeReclaimed, granted.member, "")
	s.live.claims = slices.DeleteFunc(s.live.claims, func(c claim) bool { return c.member == granted.member })
}

// settleClaims drops the claims that no longer stand, and lets one through if
// there is nobody to ask.
func (s *step) settleClaims() {
	for {
		s.live.claims = slices.DeleteFunc(s.live.claims, s.lapsed)
		waiting := slices.IndexFunc(s.live.claims, func(c claim) bool { return !c.refused })
		if waiting < 0 || s.AnyonePresent() {
			return
		}
		s.grant(s.live.claims[waiting])
	}
}

func (s *State) lapsed(c claim) bool {
	own := s.memberOn(c.by.Browser)
	return c.clock.expired || !s.claimable(s.member(c.member)) || own != nil && (own.Removed || !own.Left)
}
