package format1

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"time"

	"github.com/mandlibox/mandlibox/internal/saved"
)

// crowd is the size of roster past which only this evening's people stay on the screens.
// A family that is smaller finds everyone where they were.
const crowd = 30

// moment orders games. A box with no clock dated none, and then their numbers must do.
type moment struct {
	date   time.Time
	number int
}

func (m moment) compare(other moment) int {
	return cmp.Or(m.date.Compare(other.date), m.number-other.number)
}

type room struct {
	code string
	// After damage, a room can lack its table or its roster.
	hasTable bool
	table    table
	members  []member

	// The rest is learnt from its finished games.
	last         moment
	lastOf       map[string]lastGame // by member
	peoplePlayed bool
	practice     []moment // its games against the computer
}

type lastGame struct {
	moment
	evening int
}

func (r *room) see(number int, game record) {
	at := r.at(game.Ended, number)
	r.last = moment{at.date, max(r.last.number, number)}
	for _, id := range []string{game.Players.Bagh, game.Players.Bakri} {
		if number > r.lastOf[id].number {
			r.lastOf[id] = lastGame{at, game.Evening}
		}
	}
	if game.Level == "" {
		r.peoplePlayed = true
	} else {
		r.practice = append(r.practice, at)
	}
}

// at dates a game no earlier than those before it.
func (r *room) at(date time.Time, number int) moment {
	if date.Before(r.last.date) {
		date = r.last.date
	}
	return moment{date, number}
}

func (r *room) read(stored saved.Room) (err error) {
	if r.hasTable = len(stored.Table) > 0; r.hasTable {
		err = json.Unmarshal(stored.Table, &r.table)
	}
	if err == nil && len(stored.Roster) > 0 {
		err = json.Unmarshal(stored.Roster, &r.members)
	}
	if err != nil {
		return fmt.Errorf("room %s of format 1: %w", r.code, err)
	}
	r.members = slices.DeleteFunc(r.members, func(m member) bool { return m.Name == "" }) // see Unname
	r.table.Finished = max(r.table.Finished, r.last.number)
	return nil
}

func (r *room) has(id string) bool {
	return slices.ContainsFunc(r.members, func(m member) bool { return m.ID == id })
}

func (r *room) playing() bool { return r.table.Game.ID != "" && r.table.Game.Result == result{} }

// standsIn reports a room that is only a second board, which the box made for a computer game.
func (r *room) standsIn() bool {
	peoplePlay := r.peoplePlayed || r.table.Phase == phasePicking || r.playing() && r.table.Game.Level == ""
	return r.table.MadeFor != "" && !peoplePlay
}

func (r *room) table2(everyone *everyone) table2 {
	old := r.table.Game
	t := table2{settled: r.table.settled, Unlined: old.Level != "" && r.table.Holder != ""}
	t.Host, t.Holder, t.Challenger, t.Queue = everyone.id(t.Host), everyone.id(t.Holder), everyone.id(t.Challenger), nil
	for _, id := range r.table.Queue {
		t.Queue = append(t.Queue, everyone.id(id))
	}
	if old.ID != "" {
		t.Main = &board2{old.ID, newGame2(old.game, everyone), old.Result}
		t.Main.Game.Ending = ending{old.Result.Winner, old.Result.Reason}
	}
	return t
}

func (r *room) roster2(everyone *everyone) []member2 {
	tonight := map[string]bool{}
	for _, m := range r.members {
		t := &r.table
		placed := m.ID == t.Host || m.ID == t.Holder || m.ID == t.Challenger || slices.Contains(t.Queue, m.ID)
		if placed || r.lastOf[m.ID].evening == t.Evening {
			tonight[m.ID], tonight[m.GuestOf] = true, true
		}
	}
	roster := []member2{}
	for _, m := range r.members {
		roster = append(roster, member2{
			ID: everyone.id(m.ID), GuestOf: everyone.id(m.GuestOf),
			Points: m.Points, EveningPoints: m.EveningPoints, Scored: m.Scored,
			Past: len(r.members) > crowd && !tonight[m.ID], Left: m.Left, Removed: m.Removed,
			PlaceWhenRemoved: m.PlaceWhenRemoved, MissedCall: m.MissedCall, Muted: m.Muted,
		})
	}
	return roster
}
