package party

import (
	"fmt"
	"strings"

	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/view"
	"github.com/mandlibox/mandlibox/internal/view/refusal"
)

// Command is what a phone has sent, with what the box adds.
type Command struct {
	view.Command
	By Visitor
	// Receipt is the same each time that one phone sends one command, or empty.
	Receipt string
	// Past is the game that Number names, and Turn is where it turned.
	Past *Record
	Turn *view.TurningPoint
	// NoScreen says that no TV would show this room's review.
	NoScreen bool
}

// order is a command whose sender may send it.
type order struct {
	Command
	// actor is the member whom it is for.
	actor string
	// match has the game that it names, and side is the actor's in that.
	match *match
	side  engine.Side
}

func (c Command) apply(s *step) error {
	rule := RuleFor(c.Type)
	if s.hasReceipt(c, rule) {
		s.unseen = true
		return nil
	}
	o, err := s.authorize(c, rule)
	if err != nil {
		return err
	}
	if err := rule.do(s, o); err != nil {
		return err
	}
	// A command that changes nothing now may still do harm if it is repeated later.
	if rule.Rate != RateReactions {
		s.keepReceipt(o, rule)
	}
	if !s.play.same(&s.before.play) || !s.sameRoster(s.before) || s.people != s.before.people {
		s.markActive()
	}
	return nil
}

func (s *step) authorize(c Command, rule Rule) (order, error) {
	o := order{Command: c}
	if c.By.Phone == "" {
		return o, refusal.NoName
	}
	if rule.Name != "" && rule.from == anyPhone {
		return o, nil
	}
	var err error
	if o.actor, err = s.actor(c, rule); err != nil {
		return o, err
	}
	if rule.Name == "" {
		return o, fmt.Errorf("%w: %.40q", refusal.UnknownCommand, c.Type)
	}
	if err := checkFields(c.Command, rule.Fields); err != nil || !rule.namesGame() {
		return o, err
	}
	if o.match, err = s.matchNamed(c.Game); err != nil {
		return o, err
	}
	var plays bool
	if o.side, plays = s.sideOf(o.match, o.actor); !plays && rule.from == aPlayer {
		return o, refusal.NotSeated
	}
	return o, nil
}

func (s *step) actor(c Command, rule Rule) (string, error) {
	id, entry := s.Entry(c.By)
	switch {
	case s.people.OnPhone(c.By.Phone) == nil:
		return "", refusal.NoName
	case entry == view.EntryRemoved && s.memberOn(c.By.Phone) != nil:
		return "", refusal.Removed
	case id == "", rule.from == presentMember && !s.present(id):
		return "", refusal.NotMember
	case !s.listed(id):
		if err := s.join(c.By); err != nil {
			return "", err
		}
		s.matchRoster()
	}
	if rule.from == theHost && id != s.play.Host {
		return "", refusal.NotHost
	}
	if !rule.mayActAsGuest() || c.As == "" || c.As == id {
		return id, nil
	}
	if guest := s.member(c.As); guest == nil || guest.GuestOf != id || !guest.listed() {
		return "", refusal.NotYourGuest
	}
	return c.As, nil
}

// checkFields refuses a command without a field that would otherwise pass for a false, a zero or no game.
func checkFields(c view.Command, fields string) error {
	missing := map[string]bool{"game": c.Game == "", "ply": c.Ply == nil, "seconds": c.Seconds == nil, "accept": c.Accept == nil, "on": c.On == nil, "volume": c.Volume == nil}
	for field := range strings.FieldsSeq(fields) {
		if missing[field] {
			return fmt.Errorf("%w: %q is missing", refusal.BadRequest, field)
		}
	}
	return nil
}
