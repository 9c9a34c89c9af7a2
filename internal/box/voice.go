package box

import (
	"context"
	"maps"
	"slices"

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
	relay   *Relay
	mayTalk map[string]bool
	screens bool
	// browsers is nil in Saath.
	browsers map[string]string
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
		_ = r.do(context.Background(), r.permitVoice) // A room that has stopped has no voice.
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
		r.askToPublish()
	}
}

func (r *Room) permitVoice() {
	now := permits{relay: r.box.relay.Load()}
	now.mayTalk, now.screens = r.state.MayTalk()
	if now.mayTalk != nil {
		now.browsers = r.state.Browsers()
	}
	was := r.permits
	same := now.relay == was.relay && now.screens == was.screens &&
		(now.mayTalk == nil) == (was.mayTalk == nil) && maps.Equal(now.mayTalk, was.mayTalk) &&
		maps.Equal(now.browsers, was.browsers)
	if now.relay == nil || same {
		return
	}
	r.permits = now
	// A member who has moved to another browser is let go for a moment, which cuts the old one off.
	unmoved := maps.Clone(now.mayTalk)
	maps.DeleteFunc(unmoved, func(member string, _ bool) bool {
		old, known := was.browsers[member]
		return known && old != now.browsers[member]
	})
	if len(unmoved) < len(now.mayTalk) {
		(*now.relay).Permit(r.code, unmoved, now.screens)
	}
	(*now.relay).Permit(r.code, now.mayTalk, now.screens)
}

func (r *Room) endVoice() {
	if r.permits.mayTalk != nil {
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
