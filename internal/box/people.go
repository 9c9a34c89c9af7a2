package box

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"

	"github.com/mandlibox/mandlibox/internal/party"
	"github.com/mandlibox/mandlibox/internal/party/names"
	"github.com/mandlibox/mandlibox/internal/party/people"
	"github.com/mandlibox/mandlibox/internal/view"
	"github.com/mandlibox/mandlibox/internal/view/refusal"
)

// Me is whom a phone acts for, and how its claim stands if it has one.
func (b *Box) Me(phone string) view.Me {
	var me view.Me
	if p := b.people.Load().OnPhone(phone); p != nil {
		me.Person, me.Settings = p.View(), p.Settings
	}
	for _, r := range b.allRooms() {
		if state := r.latest().ClaimState(phone); state != "" && me.Claim != view.ClaimWaiting {
			me.Claim = state
		}
	}
	return me
}

// Everyone lists all whom the box remembers, by name.
func (b *Box) Everyone() []view.Person {
	var everyone []view.Person
	for p := range b.people.Load().All() {
		everyone = append(everyone, p.View())
	}
	slices.SortFunc(everyone, func(a, b view.Person) int { return cmp.Or(cmp.Compare(a.Name, b.Name), cmp.Compare(a.ID, b.ID)) })
	return everyone
}

// People lists whom a new phone at this room may say it is: anyone on the box, or only those who have been in the room.
func (r *Room) People(onlyMembers bool) view.People {
	listed, room := []view.Person{}, r.latest()
	for _, p := range r.box.people.Load().Recent() {
		if m, member := room.Member(p.ID); !m.Removed && (member || !onlyMembers) {
			listed = append(listed, p.View())
		}
	}
	return view.People{People: listed}
}

// MakeHost is the box's owner handing the host's role to a member.
func (r *Room) MakeHost(ctx context.Context, member string) error {
	return r.send(ctx, party.MakeHost{Member: member})
}

// Claim is a phone at this room saying that it is a person, or with no id taking that
// back. It goes to a room that has to confirm it, if there is one.
func (r *Room) Claim(ctx context.Context, by party.Visitor, id string) error {
	person := r.box.people.Load().View(id).ID
	if person != "" && r.box.Me(by.Phone).ID == person {
		return nil
	}
	rooms := append([]*Room{r}, r.box.allRooms()...)
	judge := rooms[max(0, slices.IndexFunc(rooms, func(room *Room) bool { return room.latest().Guards(by.Phone, person) }))]
	for _, other := range rooms[1:] {
		if other != judge && other.latest().ClaimState(by.Phone) != "" {
			_ = other.send(ctx, party.Claim{By: by}) // A room that has stopped has no claims.
		}
	}
	return judge.send(ctx, party.Claim{By: by, Person: person})
}

// Introduce gives a phone's person a name or a face. It makes a new person for a phone that has none,
// or is handedOver. A phone that takes another name after leaving has been handed over too.
func (b *Box) Introduce(ctx context.Context, phone string, chosen people.Looks, handedOver bool) error {
	looks, err := chosen.Clean()
	if err != nil {
		return err
	}
	rooms := elsewhere{box: b}
	return b.changePeople(ctx, func(everyone *people.Directory) (*people.Directory, error) {
		p := everyone.OnPhone(phone)
		if p != nil && !handedOver && !b.hasLeft(p, looks.Name) {
			if looks.Name != "" && rooms.Any(func(room *party.State) bool { return room.NameClashes(p.ID, looks.Name) }) {
				return nil, refusal.NameTaken
			}
			return everyone.Change(p.ID, func(p *people.Person) { p.Wear(looks) }), nil
		}
		if rooms.Any(func(room *party.State) bool { return room.InPeopleGame(phone) }) {
			return nil, refusal.PhoneBusy
		}
		id := party.NewID(rand.New(rand.NewPCG(randomSeed(), randomSeed())))
		everyone, err := everyone.Add(id, looks)
		if err != nil {
			return nil, err
		}
		return everyone.Bind(phone, id, true), nil
	})
}

// hasLeft reports whether a person has said goodbye, and their phone now gives another name.
func (b *Box) hasLeft(p *people.Person, name string) bool {
	left, listed := false, false
	for _, r := range b.allRooms() {
		m, _ := r.latest().Member(p.ID)
		left, listed = left || m.Left, listed || m.Listed || m.Removed
	}
	return left && !listed && name != "" && names.Key(name) != names.Key(p.Name)
}

// Choose keeps settings with a phone's person.
func (b *Box) Choose(ctx context.Context, phone string, settings map[string]string) error {
	return b.changePeople(ctx, func(everyone *people.Directory) (*people.Directory, error) {
		p := everyone.OnPhone(phone)
		if p == nil {
			return nil, refusal.NoName
		}
		return everyone.Try(p.ID, func(p *people.Person) error { return p.Choose(settings) })
	})
}

// Forget deletes a person from the whole box. Their games stay, without the name.
func (b *Box) Forget(ctx context.Context, id string) error {
	return b.forget(ctx, func(everyone *people.Directory) (*people.Directory, error) {
		if everyone.Person(id) == nil {
			return nil, refusal.NoPlayer
		}
		return everyone.Delete(id), nil
	})
}

// forget returns nil only once the change is on disk, and no room holds anything of those who have gone.
func (b *Box) forget(ctx context.Context, change func(*people.Directory) (*people.Directory, error)) error {
	if err := b.changePeople(ctx, change); err != nil {
		return err
	}
	for _, r := range b.allRooms() {
		if r.send(ctx, party.Tick{}) == nil && !r.Frame().View.Saved {
			return errNotSaved
		}
	}
	return nil
}

// changePeople has the home room make the change, since rooms do all the saving.
func (b *Box) changePeople(ctx context.Context, change func(*people.Directory) (*people.Directory, error)) error {
	home, err := b.Room(party.HomeCode)
	if err != nil {
		return err
	}
	var refused error
	err = home.do(ctx, func() {
		var changed *people.Directory
		if changed, refused = change(b.people.Load()); refused == nil {
			b.people.Store(changed)
			home.tick()
		}
	})
	return cmp.Or(err, refused)
}

// spreadChanges has the other rooms take in the changes that one has made to people whom they know or may be showing.
func (b *Box) spreadChanges(ids []string, from *Room) {
	if len(ids) == 0 {
		return
	}
	for _, r := range b.allRooms() {
		knows := func(id string) bool { _, known := r.latest().Member(id); return known }
		if r != from && (r.audience.size() > 0 || slices.ContainsFunc(ids, knows)) {
			r.nudge()
		}
	}
}
