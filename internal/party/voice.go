package party

import (
	"fmt"

	"github.com/mandlibox/mandlibox/internal/view"
	"github.com/mandlibox/mandlibox/internal/view/refusal"
)

func (s *step) setMode(o order) error {
	switch {
	case o.Mode != view.Saath && o.Mode != view.Door:
		return fmt.Errorf(`%w: "mode" is "saath" or "door"`, refusal.BadRequest)
	case o.actor != s.play.Host && !s.seated(o.actor) && !s.engaged(o.actor):
		return refusal.NotSeated
	}
	s.play.Mode = o.Mode
	return nil
}

func (s *step) mute(o order) error {
	m := s.member(o.Player)
	if m == nil {
		return refusal.NoPlayer
	}
	m.Muted = *o.On
	return nil
}

// startMicSetup stops a phone's clocks while it goes through the browser's certificate warning.
func (s *step) startMicSetup(o order) error {
	switch m := s.member(o.actor); {
	case s.play.Mode != view.Door:
		return refusal.NotDoor
	case m.micBudget.Expired():
		return refusal.AlreadyUsed
	default:
		m.settingUpMic = true
		return nil
	}
}

func (s *step) settleMics() {
	for i := range s.roster {
		m := &s.roster[i]
		m.settingUpMic = m.settingUpMic && !m.micBudget.Expired()
		m.micBudget.Keep(s.Now, s.Times.Mic, m.settingUpMic || m.micBudget.Set(), !m.settingUpMic)
	}
}

func (s *State) settingUpMic(id string) bool {
	owner := s.member(s.phoneOwner(id))
	return owner != nil && owner.settingUpMic
}

// Voice is someone's part in a room's voice.
type Voice struct {
	MayTalk bool
	// Phones falls when one stops being theirs, which must then be cut off.
	Phones int
}

// Voices has everyone who may be on voice. It is nil in Saath. Screens says whether TV pages may listen.
func (s *State) Voices() (voices map[string]Voice, screens bool) {
	if s.play.Mode != view.Door {
		return nil, false
	}
	voices = map[string]Voice{}
	for i := range s.roster {
		if m := &s.roster[i]; m.listed() && !m.isGuest() {
			voices[m.ID] = Voice{!m.Muted, m.person.PhoneCount()}
		}
	}
	return voices, s.play.TVVoice
}
