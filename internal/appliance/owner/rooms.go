package owner

import (
	"context"
	"errors"

	"github.com/mandlibox/mandlibox/internal/view"
	"github.com/mandlibox/mandlibox/internal/view/refusal"
)

// Room is a room, with everyone whom it has data on.
type Room struct {
	Code   string   `json:"code"`
	Home   bool     `json:"home"`
	Host   string   `json:"host"`
	People []Person `json:"people"`
}

// Person is a member of a room, present or long gone.
type Person struct {
	view.Person
	// Points is nil for someone who has left or was removed.
	Points  *int `json:"points,omitempty"`
	CanHost bool `json:"canHost"`
}

// Rooms lists the home room, then the rest by code.
func (o *Owner) Rooms() []Room {
	rooms := []Room{}
	for _, summary := range o.Box.Rooms() {
		room := Room{Code: summary.Code, Home: summary.Home, Host: summary.Host, People: []Person{}}
		for _, m := range summary.Members {
			person := Person{Person: m.Person, CanHost: m.Listed && !m.Guest}
			if !m.Left && !m.Removed {
				person.Points = &m.Points
			}
			room.People = append(room.People, person)
		}
		rooms = append(rooms, room)
	}
	return rooms
}

// Roomless lists those whom the box remembers, and who are in none of its rooms.
func (o *Owner) Roomless(rooms []Room) []Person {
	inRoom := map[string]bool{}
	for _, room := range rooms {
		for _, person := range room.People {
			inRoom[person.ID] = true
		}
	}
	people := []Person{}
	for _, person := range o.Box.Everyone() {
		if !inRoom[person.ID] {
			people = append(people, Person{Person: person})
		}
	}
	return people
}

// MakeHost hands a room's host role to one of its members.
func (o *Owner) MakeHost(ctx context.Context, code, member string) error {
	room, err := o.Box.Room(code)
	if err != nil {
		return err
	}
	return room.MakeHost(ctx, member)
}

// Forget deletes a person's name and points from the whole box, and from every file that it keeps.
func (o *Owner) Forget(ctx context.Context, code, member string) error {
	return o.erase(func() error {
		if _, err := o.Box.Room(code); err != nil {
			return err
		}
		return o.Box.Forget(ctx, member)
	})
}

// DeleteRoom deletes a room, also from the automatic backups. The home room is emptied.
func (o *Owner) DeleteRoom(ctx context.Context, code string) error {
	return o.erase(func() error { return o.Box.DeleteRoom(ctx, code) })
}

func (o *Owner) erase(remove func() error) error {
	o.mu.Lock()
	defer o.mu.Unlock()
	err := o.Store.Erase(remove)
	if _, refused := errors.AsType[refusal.Code](err); err != nil && !refused {
		return notSaved(err)
	}
	return err
}
