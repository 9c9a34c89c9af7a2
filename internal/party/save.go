package party

import (
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"

	"github.com/mandlibox/mandlibox/internal/view"
)

// Encode returns the two parts of the room that are saved, each nil if it is the
// same in since. A nil since gives both. They are apart because the table
// changes with every move, and the larger roster seldom.
func (s *State) Encode(since *State) (table, roster []byte, err error) {
	if since == nil || !s.sameTable(since) {
		if table, err = json.Marshal(&s.table); err != nil {
			return nil, nil, err
		}
	}
	if since == nil || !s.sameRoster(since) {
		people := make([]person, len(s.roster))
		for i := range s.roster {
			people[i] = s.roster[i].person
		}
		if roster, err = json.Marshal(people); err != nil {
			return nil, nil, err
		}
	}
	return table, roster, nil
}

func (s *State) sameTable(other *State) bool {
	a, b := s.table, other.table
	// Games that share a history are ==, which spares DeepEqual a walk through every move.
	if a.Game != b.Game || !slices.Equal(a.Queue, b.Queue) {
		return false
	}
	a.Queue, b.Queue = nil, nil
	return reflect.DeepEqual(&a, &b)
}

func (s *State) sameRoster(other *State) bool {
	return slices.EqualFunc(s.roster, other.roster, func(a, b member) bool { return a.person == b.person })
}

// Decode brings a room back as a restart leaves it: everyone away, a game
// paused, and a pick or a result about to be repeated. Its first Step starts
// its timers.
func Decode(table, roster []byte) (State, error) {
	var s State
	var people []person
	if err := errors.Join(json.Unmarshal(table, &s.table), json.Unmarshal(roster, &people)); err != nil {
		return State{}, fmt.Errorf("saved room: %w", err)
	}
	for _, p := range people {
		m := member{person: p}
		m.setName(p.Name)
		s.roster = append(s.roster, m)
	}
	for _, id := range append([]string{s.table.Host, s.table.Holder, s.table.Challenger}, s.table.Queue...) {
		if id != "" && id != view.ComputerID && s.member(id) == nil {
			return State{}, fmt.Errorf("saved room %s: no member %s", s.table.Code, id)
		}
	}
	if s.peoplePlaying() && !s.table.Game.PauseAgreed {
		s.live.awaitingBoth = view.PauseRestart
	}
	return s, nil
}
