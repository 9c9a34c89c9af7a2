package party

import (
	"slices"
	"time"

	"github.com/mandlibox/mandlibox/internal/party/timer"
	"github.com/mandlibox/mandlibox/internal/view"
	"github.com/mandlibox/mandlibox/internal/view/refusal"
)

const (
	// refusedTime keeps a refused claimant from asking the room again at once.
	refusedTime = 30 * time.Second
	// unansweredTime keeps that outcome for a claimant who has locked their phone meanwhile.
	unansweredTime = time.Hour
	// maxClaims may wait at once, and maxClaimsFromAddress of them be from one phone.
	maxClaims            = 16
	maxClaimsFromAddress = 4
)

// claim is a phone's word that it is a person, while it waits to be confirmed and for a while after it has failed.
type claim struct {
	id     int
	by     Visitor
	person string
	state  view.ClaimState
	// clock runs to the end of that state.
	clock     timer.Timer
	holdsSeat bool
}

func (c claim) waiting() bool { return c.state == view.ClaimWaiting }

// Claim is a phone saying that it is a person. With no Person, it withdraws its claim.
type Claim struct {
	By     Visitor
	Person string
}

func (c Claim) apply(s *step) error {
	if c.Person == "" {
		s.cancelClaim(c.By.Phone)
		return nil
	}
	return s.claim(c.By, c.Person, s.Guards(c.By.Phone, c.Person))
}

// Guards reports whether a phone's claim would have to be confirmed here: the
// person is present, in a game with someone, or the host, and there is somebody to ask.
func (s *State) Guards(phone, id string) bool {
	m := s.matchOf(id)
	atStake := s.present(id) || id == s.play.Host || m != nil && !m.Game.Practice()
	return atStake && s.hasWitness(phone)
}

// hasWitness leaves out whoever the claimant's phone is now: nobody confirms their own claim.
func (s *State) hasWitness(phone string) bool {
	own := s.memberOn(phone)
	return s.find(func(m *member) bool { return m.present && !m.isGuest() && m != own }) != nil
}

// ClaimState says how a phone's claim stands here, if it has one.
func (s *State) ClaimState(phone string) view.ClaimState {
	for _, c := range slices.Backward(s.live.claims) {
		if c.by.Phone == phone {
			return c.state
		}
	}
	return ""
}

func (s *State) claimEntry(phone string, otherwise view.Entry) view.Entry {
	switch s.ClaimState(phone) {
	case view.ClaimWaiting:
		return view.EntryClaiming
	case view.ClaimRefused:
		if otherwise == view.EntryClaimable {
			return view.EntryClaimRefused
		}
	}
	return otherwise
}

// claimableByName allows a guest who is present, since they may have found a phone of their own.
func (s *State) claimableByName(m *member) bool { return !m.Removed && (m.isGuest() || !m.present) }

// claimByName is for a phone that has typed a member's name. It has seen no face, so the room is always asked.
func (s *step) claimByName(o order) error {
	switch _, entry := s.Entry(o.By); entry {
	case view.EntryClaiming:
		return nil
	case view.EntryMember, view.EntryWatching:
		return s.join(o.By)
	case view.EntryClaimable:
	default:
		return entryRefusal(entry)
	}
	typed := s.people.OnPhone(o.By.Phone)
	id := s.namesake(typed.Name, typed.ID).ID
	return s.claim(o.By, id, s.hasWitness(o.By.Phone))
}

func (s *step) claim(v Visitor, id string, ask bool) error {
	if err := s.checkClaim(v, id); err != nil {
		return err
	}
	if slices.ContainsFunc(s.live.claims, func(c claim) bool { return c.by.Phone == v.Phone && c.person == id && c.waiting() }) {
		return nil
	}
	s.cancelClaim(v.Phone)
	if !ask {
		s.grant(claim{by: v, person: id}, false)
		return nil
	}
	if s.tooManyClaims(v.Address) {
		return refusal.TooFast
	}
	m := s.member(id)
	holdsSeat := !m.claimWaited && !m.present && (s.matchOnPhone(id) != nil || s.checkFree(id) != nil)
	m.claimWaited = m.claimWaited || holdsSeat
	s.live.serial++
	s.live.claims = append(s.live.claims, claim{
		id: s.live.serial, by: v, person: id, state: view.ClaimWaiting, clock: timer.Start(s.Now, s.Times.Claim), holdsSeat: holdsSeat,
	})
	return nil
}

func (s *step) checkClaim(v Visitor, id string) error {
	keptOut := func(room *State) bool {
		own := room.memberOn(v.Phone)
		return room.member(id) != nil && (own != nil && own.Removed || room.addressBarred(v.Address))
	}
	claimed, _ := s.Member(id)
	switch {
	case s.people.Person(id).View().ID != id:
		return refusal.NoPlayer
	case claimed.Removed || s.everyRoom().Any(keptOut):
		return refusal.Removed
	case s.everyRoom().Any(func(room *State) bool { return room.InPeopleGame(v.Phone) }):
		// It could resign for its opponent.
		return refusal.PhoneBusy
	case !s.hasWitness(v.Phone) && s.Elsewhere.Any(func(room *State) bool { return room.Guards(v.Phone, id) }):
		return refusal.NameTaken
	case slices.ContainsFunc(s.live.claims, func(c claim) bool {
		return c.by.Phone == v.Phone && c.person == id && c.state == view.ClaimRefused
	}):
		return refusal.ClaimRefused
	}
	return nil
}

func (s *State) tooManyClaims(address string) bool {
	waiting, fromAddress := 0, 0
	for _, c := range s.live.claims {
		if c.waiting() {
			waiting++
		}
		if address != "" && c.by.Address == address && c.state != view.ClaimUnanswered {
			fromAddress++
		}
	}
	return waiting >= maxClaims || fromAddress >= maxClaimsFromAddress
}

// claimHoldsSeat counts a claim to the lender of a seated guest too.
func (s *State) claimHoldsSeat(id string) bool {
	return slices.ContainsFunc(s.live.claims, func(c claim) bool {
		return c.holdsSeat && c.waiting() && (c.person == id || c.person == s.phoneOwner(id))
	})
}

func (s *step) cancelClaim(phone string) {
	s.live.claims = slices.DeleteFunc(s.live.claims, func(c claim) bool { return c.by.Phone == phone && c.state != view.ClaimRefused })
}

func (s *step) answerClaim(o order) error {
	i := slices.IndexFunc(s.live.claims, func(c claim) bool { return c.id == o.Claim && c.waiting() })
	switch {
	case i < 0:
		return refusal.NoClaim
	case !*o.Accept:
		s.live.claims[i].state, s.live.claims[i].clock = view.ClaimRefused, timer.Start(s.Now, refusedTime)
	case s.people.OnPhone(s.live.claims[i].by.Phone).View().ID == o.actor, s.mustNotConfirm(o.actor, s.live.claims[i].person):
		return refusal.BadTarget
	default:
		s.grant(s.live.claims[i], s.live.claims[i].person == o.actor)
	}
	return nil
}

// mustNotConfirm reports a member who is playing against the person claimed, while that person is here: a second
// phone that they let in could resign for their opponent. One who is away is about to lose anyway, and may have nobody else to ask.
func (s *State) mustNotConfirm(id, claimed string) bool {
	m := s.matchOf(claimed)
	return m != nil && s.present(claimed) && !s.samePhone(id, claimed) && s.samePhone(id, m.Game.Opponent(claimed))
}

// grant needs to tell no earlier phone if it was one of them that accepted the claim.
func (s *step) grant(c claim, accepted bool) {
	s.live.claims = slices.DeleteFunc(s.live.claims, func(other claim) bool { return other.by.Phone == c.by.Phone })
	s.people = s.people.Bind(c.by.Phone, c.person, accepted)
	s.matchRoster()
	if s.live.online[c.by.Phone] || s.listed(c.person) {
		_ = s.join(c.by) // If the room is full, Entry says so.
	}
	s.matchRoster()
	s.settlePresence()
}

// settleClaims ends the claims that no longer stand, and lets one through if there is nobody left to ask.
func (s *step) settleClaims() {
	for i := range s.live.claims {
		if c := &s.live.claims[i]; c.waiting() && (c.clock.Expired() || s.checkClaim(c.by, c.person) != nil) {
			c.state, c.clock = view.ClaimUnanswered, timer.Start(s.Now, unansweredTime)
		}
	}
	s.live.claims = slices.DeleteFunc(s.live.claims, func(c claim) bool { return c.clock.Expired() })
	if i := slices.IndexFunc(s.live.claims, func(c claim) bool { return c.waiting() && !s.hasWitness(c.by.Phone) }); i >= 0 {
		s.grant(s.live.claims[i], false)
		s.settleClaims()
	}
}
