package party

import (
	"cmp"

	"github.com/mandlibox/mandlibox/internal/party/names"
	"github.com/mandlibox/mandlibox/internal/party/people"
	"github.com/mandlibox/mandlibox/internal/view"
	"github.com/mandlibox/mandlibox/internal/view/refusal"
)

func (s *step) rename(o order) error {
	looks, err := people.Looks{Name: o.Name, Face: o.Face}.Clean()
	if err = cmp.Or(err, s.checkOwn(o)); err != nil {
		return err
	}
	if looks.Name != "" && s.nameTaken(o.actor, looks.Name) {
		return refusal.NameTaken
	}
	s.people = s.people.Change(o.actor, func(p *people.Person) { p.Wear(looks) })
	return nil
}

// nameTaken reports whether a name is someone else's in any of a person's rooms.
func (s *step) nameTaken(id, name string) bool {
	return s.everyRoom().Any(func(room *State) bool { return room.NameClashes(id, name) })
}

// merge is the host's word that two people are one. Anyone can be the host of
// a room of their own, so only the home room's may do it to people whom other rooms know.
func (s *step) merge(o order) error {
	gone, kept := s.member(o.Player), s.member(o.Into)
	knows := func(room *State) bool { return room.member(o.Player) != nil || room.member(o.Into) != nil }
	atBoard := func(room *State) bool {
		return room.engaged(o.Player) && room.engaged(o.Into) || room.matchOf(o.Player) != nil || room.matchOf(o.Into) != nil
	}
	switch {
	case gone == nil || kept == nil:
		return refusal.NoPlayer
	case gone == kept || gone.Removed || kept.Removed, gone.HostWhenClaimed && gone.person.Claimed(), s.play.Code != HomeCode && s.Elsewhere.Any(knows):
		return refusal.BadTarget
	case s.everyRoom().Any(func(room *State) bool { return knows(room) && room.format() != nil }):
		return refusal.NotNow
	case s.everyRoom().Any(atBoard):
		return refusal.PlayerBusy
	}
	s.notify(view.NoticeMerged, kept.ID, gone.person.Name)
	s.people = s.people.Merge(gone.ID, kept.ID)
	if o.actor != gone.ID && o.actor != kept.ID {
		s.tell(kept.ID, people.News{Code: view.NewsMerged, Other: o.actor})
	}
	return nil
}

// answerPhone may undo a claim, and with it a change of name. If someone has taken the old name meanwhile, it comes back with a number.
func (s *step) answerPhone(o order) (err error) {
	s.people, err = s.people.Try(o.actor, func(p *people.Person) error {
		err := p.AnswerPhone(o.By.Phone, o.Number, *o.Accept)
		for old, number := p.Name, 2; s.nameTaken(p.ID, p.Name); number++ {
			p.Name = names.Numbered(old, number)
		}
		return err
	})
	return err
}
