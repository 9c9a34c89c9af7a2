// Package people is everyone whom the box remembers, across its rooms.
package people

import (
	"cmp"
	"encoding/json"
	"fmt"
	"iter"
	"maps"
	"slices"

	"github.com/mandlibox/mandlibox/internal/view"
	"github.com/mandlibox/mandlibox/internal/view/refusal"
)

// Max is ten times the biggest party. Past it, whoever came longest ago and never played is forgotten.
const Max = 2000

// Directory never changes, nor do its people: a change makes another. So any
// goroutine may read one, and pointers that are == mean that nothing has changed.
type Directory struct {
	people map[string]*Person
	// former and phones lead to ids, from a person's Was and Phones.
	former, phones map[string]string
	merges         int
}

// Decode reads the people who were saved, by id. With none it is the empty directory.
func Decode(saved map[string][]byte) (*Directory, error) {
	d := &Directory{people: map[string]*Person{}, former: map[string]string{}, phones: map[string]string{}}
	for _, id := range slices.Sorted(maps.Keys(saved)) {
		p := &Person{}
		if err := json.Unmarshal(saved[id], p); err != nil {
			return nil, fmt.Errorf("saved person %s: %w", id, err)
		}
		d.index(p)
	}
	return d, nil
}

// Encode returns the people who differ from those in since, with nil for one who has gone.
func (d *Directory) Encode(since *Directory) (map[string][]byte, error) {
	encoded := map[string][]byte{}
	for _, id := range d.ChangedSince(since) {
		var err error
		if encoded[id] = nil; d.people[id] != nil {
			if encoded[id], err = json.Marshal(d.people[id]); err != nil {
				return nil, err
			}
		}
	}
	return encoded, nil
}

// ChangedSince lists the ids of those who have come, changed or gone.
func (d *Directory) ChangedSince(since *Directory) (ids []string) {
	if d == since {
		return nil
	}
	for id, p := range d.people {
		if since.people[id] != p {
			ids = append(ids, id)
		}
	}
	for id := range since.people {
		if d.people[id] == nil {
			ids = append(ids, id)
		}
	}
	return ids
}

// Person finds someone by an id that they have or have had. It is nil for one who is not remembered.
func (d *Directory) Person(id string) *Person {
	if p := d.people[id]; p != nil {
		return p
	}
	return d.people[d.former[id]]
}

// OnPhone is whom a phone acts for, or nil.
func (d *Directory) OnPhone(phoneID string) *Person { return d.people[d.phones[phoneID]] }

// View shows an id under the name that it has now. The computer, and someone who was deleted, have none.
func (d *Directory) View(id string) view.Person {
	shown := d.Person(id).View()
	shown.ID = cmp.Or(shown.ID, id)
	return shown
}

// Merges counts those since Decode. Each changes how games add up.
func (d *Directory) Merges() int { return d.merges }

// All yields everyone, in no order.
func (d *Directory) All() iter.Seq[*Person] { return maps.Values(d.people) }

// Recent lists those who have been in a room, latest first.
func (d *Directory) Recent() []*Person {
	seen := slices.DeleteFunc(slices.Collect(d.All()), func(p *Person) bool { return p.Seen == 0 })
	slices.SortFunc(seen, func(a, b *Person) int { return cmp.Or(b.Seen-a.Seen, cmp.Compare(a.ID, b.ID)) })
	return seen
}

// Add remembers a new person. One who has chosen no face gets the one that fewest have.
func (d *Directory) Add(id string, looks Looks) (*Directory, error) {
	if looks.Name == "" {
		return d, refusal.NameEmpty
	}
	var wearers [view.Faces]int
	var expendable *Person
	for _, p := range d.people {
		if p.Face >= 1 && p.Face <= view.Faces {
			wearers[p.Face-1]++
		}
		if !p.Played && (expendable == nil || cmp.Or(p.Seen-expendable.Seen, cmp.Compare(p.ID, expendable.ID)) < 0) {
			expendable = p
		}
	}
	if len(d.people) < Max {
		expendable = nil
	} else if expendable == nil {
		return d, refusal.TooManyPeople
	}
	rarest := slices.Index(wearers[:], slices.Min(wearers[:])) + 1
	return d.replace(expendable, &Person{ID: id, Name: looks.Name, Face: cmp.Or(looks.Face, rarest)}), nil
}

// Change gives a directory in which edit has worked on a copy of a person, if there is one.
func (d *Directory) Change(id string, edit func(*Person)) *Directory {
	changed, _ := d.Try(id, func(p *Person) error { edit(p); return nil })
	return changed
}

// Try is Change for an edit that may be refused, which leaves the directory as it was.
func (d *Directory) Try(id string, edit func(*Person) error) (*Directory, error) {
	old := d.Person(id)
	if old == nil {
		return d, refusal.NoPlayer
	}
	p := old.clone()
	if err := edit(p); err != nil {
		return d, err
	}
	return d.replace(old, p), nil
}

// See notes that a person has joined an evening.
func (d *Directory) See(id string) *Directory {
	latest := 0
	for _, p := range d.people {
		latest = max(latest, p.Seen)
	}
	return d.Change(id, func(p *Person) { p.Seen = latest + 1 })
}

// Delete forgets a person altogether, and the games that others had kept to play with them.
func (d *Directory) Delete(id string) *Directory {
	gone := d.Person(id)
	return d.replace(gone, nil).DropKept(func(k KeptGame) bool {
		return gone != nil && (d.Person(k.Game.Players.Bagh) == gone || d.Person(k.Game.Players.Bakri) == gone)
	})
}

// DropKept takes games that can never go on from all who keep them.
func (d *Directory) DropKept(stranded func(KeptGame) bool) *Directory {
	for p := range d.All() {
		if slices.ContainsFunc(p.Kept, stranded) {
			d = d.Change(p.ID, func(p *Person) { p.Kept = slices.DeleteFunc(p.Kept, stranded) })
		}
	}
	return d
}

// Merge makes two people one, under the id and looks of into. The other's phones come as claims do.
func (d *Directory) Merge(id, into string) *Directory {
	gone := d.Person(id)
	merged := d.replace(gone, nil)
	merged.merges++
	merged = merged.Change(into, func(p *Person) {
		p.Was = append(append(p.Was, gone.Was...), gone.ID)
		p.Seen, p.Played, p.Little = max(p.Seen, gone.Seen), p.Played || gone.Played, p.Little || gone.Little
		p.Stars = p.Stars.Union(gone.Stars)
		p.Puzzles = p.Puzzles.Merge(gone.Puzzles)
		for _, phone := range gone.Phones {
			p.addPhone(phone.ID, false)
		}
		for _, news := range gone.News {
			p.Tell(news)
		}
		for _, kept := range gone.Kept {
			if _, has := p.KeptGame(kept.Game.ID); !has {
				p.Kept = append(p.Kept, kept)
			}
		}
		if p.Settings == nil {
			p.Settings = gone.Settings
		}
	})
	return merged.DropKept(func(k KeptGame) bool {
		return merged.View(k.Game.Players.Bagh).ID == merged.View(k.Game.Players.Bakri).ID
	})
}

// replace takes old out of a copy and puts p in. Either may be nil.
func (d *Directory) replace(old, p *Person) *Directory {
	next := &Directory{maps.Clone(d.people), maps.Clone(d.former), maps.Clone(d.phones), d.merges}
	if old != nil {
		delete(next.people, old.ID)
		for _, id := range old.Was {
			delete(next.former, id)
		}
		for _, phone := range old.Phones {
			delete(next.phones, phone.ID)
		}
	}
	if p != nil {
		next.index(p)
	}
	return next
}

func (d *Directory) index(p *Person) {
	d.people[p.ID] = p
	for _, id := range p.Was {
		d.former[id] = p.ID
	}
	for _, phone := range p.Phones {
		if phone.ID != "" {
			d.phones[phone.ID] = p.ID
		}
	}
}
