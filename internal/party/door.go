package party

import (
	"fmt"

	"github.com/mandlibox/mandlibox/internal/view"
	"github.com/mandlibox/mandlibox/internal/view/refusal"
)

func (s *step) setMode(id string, mode view.Mode) error {
	switch {
	case mode != view.Saath && mode != view.Door:
		return fmt.Errorf(`%w: "mode" is "saath" or "door"`, refusal.BadRequest)
	case id != s.table.Host && !s.seated(id):
		return refusal.NotSeated
	}
	s.table.Mode = mode
	return nil
}

func (s *step) mute(id string, on bool) error {
	m := s.member(id)
	if m == nil {
		return refusal.NoPlayer
	}
	m.Muted = on
	return nil
}

// startMicSetup stops a phone's clocks while it goes through the browser's certificate warning.
func (s *step) startMicSetup(owner *member) error {
	switch {
	case s.table.Mode != view.Door:
		return refusal.NotDoor
	case owner.micSetup.running:
		return nil
	case owner.micWaited:
		return refusal.AlreadyUsed
	}
	owner.micWaited = true
	owner.micSetup = startTimer(s.Now, micSetupTime)
	return nil
}

func (s *State) settingUpMic(id string) bool {
	owner := s.phoneOwner(id)
	return owner != nil && owner.micSetup.running
}

// MayTalk has everyone who may be on voice, and whether they may be heard. It
// is nil in Saath. Screens says whether TV pages may listen.
func (s *State) MayTalk() (mayTalk map[string]bool, screens bool) {
	if s.table.Mode != view.Door {
		return nil, false
	}
	mayTalk = map[string]bool{}
	for i := range s.roster {
		if m := &s.roster[i]; m.listed() && !m.isGuest() {
			mayTalk[m.ID] = !m.Muted
		}
	}
	return mayTalk, s.table.TVVoice
}

// Browsers maps each member to the browser that acts for them.
func (s *State) Browsers() map[string]string {
	browsers := make(map[string]string, len(s.roster))
	for i := range s.roster {
		browsers[s.roster[i].ID] = s.roster[i].Browser
	}
	return browsers
}
