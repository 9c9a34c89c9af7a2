package format1

import (
	"maps"
	"slices"
)

// faces is how many there were to choose from in format 2.
const faces = 24

// person is one or more rooms' members who have turned out to be one.
type person struct {
	person2
	rooms map[string]bool
	last  moment
}

// everyone is the box's people, in the order in which their ids and names take precedence.
type everyone struct {
	list []*person
	byID map[string]*person
}

// gather makes people of the rooms' members. An id is in two rooms if a computer game took it along.
func gather(rooms []*room) *everyone {
	e := &everyone{byID: map[string]*person{}}
	for _, r := range rooms {
		for _, m := range r.members {
			if e.byID[m.ID] == nil {
				e.byID[m.ID] = &person{person2: person2{ID: m.ID, Name: m.Name}, rooms: map[string]bool{}}
				e.list = append(e.list, e.byID[m.ID])
			}
			e.byID[m.ID].rooms[r.code] = true
		}
	}
	firstOn := map[string]string{}
	for _, r := range rooms {
		for _, m := range r.members {
			if first, known := firstOn[m.Browser]; known {
				e.join(e.byID[first], e.byID[m.ID])
			} else if m.Browser != "" {
				firstOn[m.Browser] = m.ID
				e.byID[m.ID].addPhone(m.Browser)
			}
		}
	}
	return e
}

func (p *person) addPhone(id string) {
	p.Serial++
	p.Phones = append(p.Phones, phone2{id, p.Serial})
}

// join makes one person of two who used one browser, unless some room had both: then the phone was handed on.
func (e *everyone) join(first, other *person) {
	for code := range other.rooms {
		if first.rooms[code] {
			return
		}
	}
	if slices.Index(e.list, other) < slices.Index(e.list, first) {
		first, other = other, first
	}
	maps.Copy(first.rooms, other.rooms)
	for _, id := range append([]string{other.ID}, other.Was...) {
		first.Was, e.byID[id] = append(first.Was, id), first
	}
	for _, phone := range other.Phones {
		first.addPhone(phone.ID)
	}
	e.list = slices.DeleteFunc(e.list, func(p *person) bool { return p == other })
}

// id is what someone is known by now. The computer's, and that of someone deleted, stay as they are.
func (e *everyone) id(old string) string {
	if p := e.byID[old]; p != nil {
		return p.ID
	}
	return old
}

func (e *everyone) played(id string, at moment) {
	if p := e.byID[id]; p != nil {
		if p.Played = true; p.last.compare(at) < 0 {
			p.last = at
		}
	}
}

// finish orders people by their last games, and deals out faces so that the most recent all differ.
func (e *everyone) finish() []*person {
	slices.SortStableFunc(e.list, func(a, b *person) int { return b.last.compare(a.last) })
	for i, p := range e.list {
		p.Seen, p.Face = len(e.list)-i, 1+i%faces
	}
	return e.list
}
