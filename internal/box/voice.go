package box

import (
	"context"
	"maps"
	"slices"

	"github.com/mandlibox/mandlibox/internal/party"
	"github.com/mandlibox/mandlibox/internal/view"
)

// Relay carries voice. The box tells it who is allowed, and it enforces that.
type Relay interface {
	// Permit replaces who may be on voice in a room, and whether each may be
	// heard. A nil map ends the room's voice. It must not block.
	Permit(room string, mayTalk map[string]bool, screens bool)
}

// permits are what a relay was last told about a room.
type permits struct {
	relay *Relay
	// voices is nil in Saath.
	voices  map[string]party.Voice
	screens bool
}

// listeners are who has a voice connection to a room.
type listeners struct {
	members []string
	screens int
}

// UseRelay tells a relay who is allowed in each room, now and from now on.
func (b *Box) UseRelay(relay Relay) {
	b.relay.Store(&relay)
	for _, r := range b.allRooms() {
		_ = r.do(context.Background(), func() {}) // Each commit ends by telling the relay.
	}
}

// Speaking tells a room's viewers who is being heard. It does not block.
func (b *Box) Speaking(code string, members []string) {
	if len(members) > 0 {
		b.markUsed()
	}
	if r, err := b.Room(code); err == nil {
		r.announce(view.Speaking{Players: append([]string{}, members...)})
	}
}

// Listening tells a room who is on voice, and how many TV pages are. It does not block.
func (b *Box) Listening(code string, members []string, screens int) {
	if r, err := b.Room(code); err == nil {
		r.listeners.Store(&listeners{slices.Clone(members), screens})
		r.askToRedraw()
	}
}

func (r *Room) permitVoice() {
	now := permits{relay: r.box.relay.Load()}
	now.voices, now.screens = r.state.Voices()
	was := r.permits
	same := now.relay == was.relay && now.screens == was.screens &&
		(now.voices == nil) == (was.voices == nil) && maps.Equal(now.voices, was.voices)
	if now.relay == nil || same || now.voices == nil && was.voices == nil {
		return
	}
	r.permits = now
	var mayTalk map[string]bool
	if now.voices != nil {
		mayTalk = map[string]bool{}
	}
	for member, voice := range now.voices {
		mayTalk[member] = voice.MayTalk
	}
	// A member who has lost a phone is let go for a moment, which cuts that phone off.
	undisturbed := maps.Clone(mayTalk)
	maps.DeleteFunc(undisturbed, func(member string, _ bool) bool {
		old, known := was.voices[member]
		return known && old.Phones > now.voices[member].Phones
	})
	if len(undisturbed) < len(mayTalk) {
		(*now.relay).Permit(r.code, undisturbed, now.screens)
	}
	(*now.relay).Permit(r.code, mayTalk, now.screens)
}

func (r *Room) endVoice() {
	if r.permits.voices != nil {
		(*r.permits.relay).Permit(r.code, nil, false)
	}
}

func (l *listeners) mark(v *view.Room) {
	if l == nil || v.Mode != view.Door {
		return
	}
	v.TVsListening = l.screens
	for i := range v.Players {
		v.Players[i].OnVoice = slices.Contains(l.members, v.Players[i].ID)
	}
}
